// @ts-check
// The sheet: players across, rounds down, and the totals in a heading that stays in view.

/** @import { Game, Round } from "../core/payloads.js" */
/** @import { Group } from "../games/page.js" */
/** @import { Open } from "./moves.js" */

import { gameById } from "../core/app.js";
import { language, t } from "../core/i18n.js";
import { openDialog } from "../ui/dialog.js";
import { h, unlessSame } from "../ui/dom.js";
import { mark, stackedName } from "../ui/name-tags.js";
import { roundName } from "../words/games.js";
import { unitName } from "../words/hands.js";
import { cell } from "./cell.js";
import { turnList } from "./moves.js";
import { standingOf } from "./ranking.js";
import { resultText } from "./result.js";
import { grouped, row } from "./rows.js";
import { roomForScores, score } from "./score.js";

/** @param {Group} group */
const idOf = ({ lines }) => lines[0].turns[0].moves[0].id;

/**
 * @param {Game} game
 * @param {number} seat
 */
function heading(game, seat) {
  const { classes, isUp, sign } = standingOf(game, seat);
  return h(
    "th",
    { scope: "col", class: classes, "data-seat": seat, "aria-current": isUp },
    h(".seat.middle", stackedName(game, seat), h("span.total.line.centred", mark(seat), score(game, seat), sign)),
  );
}

/**
 * @param {Game} game as it is now: the panel follows it
 * @param {Group} opened
 * @param {Open} open
 */
export function openRound({ id: gameId }, opened, open) {
  const id = idOf(opened);
  openDialog(() => {
    const game = gameById(gameId);
    const lines = game && grouped(game, game.sheet).find((group) => idOf(group) === id)?.lines;
    if (!lines) return null;
    const body = lines.map((line) => [turnList(game, line, open), resultText(game, line)]);
    return { title: roundName(game, lines[0].number, lines[0].phase), body };
  });
}

/**
 * A caption says what the row's number cannot: a new phase, or that it is no ordinary round.
 * @param {Game} game
 * @param {Group} group
 * @param {string | undefined} phaseAbove
 * @param {Open} open
 */
function roundRows(game, group, phaseAbove, open) {
  const { label, note, isVoid, cells } = row(game, group);
  const [{ number, phase }] = group.lines;
  const isNumbered = phase !== "draw" && label === roundName(game, number);
  const news = note || (phaseAbove === "draw" && label); // else the first round would pass for more of the draw
  const caption = isNumbered ? (isVoid || phase !== phaseAbove) && news : label;
  const opener = { "aria-label": label, onclick: () => openRound(game, group, open) };
  return h(
    "tbody.round",
    { class: isVoid && "void" },
    caption && h("tr.caption", h("td", { colspan: cells.length + 1 }, h("span.label", caption))),
    h(
      "tr",
      h("th", { scope: "row" }, h("button.round-number.middle", opener, isNumbered ? number : "…")),
      cells.map((told, seat) => cell(game, group, told, seat, open)),
    ),
  );
}

/**
 * @param {Game} game
 * @param {Round[]} lines the last of the game's own
 * @param {Open} open
 * @param {unknown} [earlier] what leads to the rounds before them
 */
export function sheet(game, lines, open, earlier) {
  const groups = grouped(game, lines);
  const seats = [...game.players.keys()];
  // Most of the page is old rounds, which seldom change.
  const rounds = groups.map((group, index) => {
    const phaseAbove = groups[index - 1]?.lines[0].phase;
    const stamp = JSON.stringify([language, game.id, game.players, group, phaseAbove, group === groups.at(-1)]);
    return unlessSame(idOf(group), stamp, () => roundRows(game, group, phaseAbove, open));
  });
  const headings = seats.map((seat) => heading(game, seat));
  const blanks = seats.map(() => h("td"));
  const dice = Math.max(game.state.dice, ...lines.map((line) => line.dice));
  return h(
    "section.sheet.framed",
    {
      "aria-label": t("Sheet"),
      "data-kind": game.game,
      "data-seats": seats.length,
      "--seats": seats.length,
      "data-across": dice,
      tabindex: 0,
      ...roomForScores(game),
    },
    h(
      "table",
      h("thead", h("tr", h("th", { scope: "col" }, h("span.unit", unitName(game.game))), headings)),
      rounds,
      h("tbody.blank", { key: "blank", "aria-hidden": true }, h("tr", h("td"), blanks)),
    ),
    earlier,
  );
}
