// @ts-check
// The scorecard: boxes down, players across. An empty box shows what the dice would score there.

/** @import { Card, YamsState } from "../../core/payloads.js" */
/** @import { Corrections, GameIn } from "../page.js" */

import { play } from "../../core/actions.js";
import { number, signed, t } from "../../core/i18n.js";
import { seatName } from "../../core/players.js";
import { correctionMark } from "../../ui/correction-mark.js";
import { h } from "../../ui/dom.js";
import { mark, stackedName } from "../../ui/name-tags.js";
import { doubt, icon } from "../../ui/pieces.js";
import { openBox } from "./box-panel.js";
import { boxDie, boxesWait, boxNames, inPoints, LOWER, UPPER } from "./boxes.js";

/** @typedef {GameIn<YamsState>} Game */

const BONUS_FROM = 63;
const FEW_SEATS = 5; // at most, for the two halves to lie side by side

/**
 * @param {Game} game
 * @param {number} seat
 */
const column = ({ state }, seat) => [seat === state.to_play && "up", state.left.includes(seat) && "gone"];

/**
 * @param {Game} game
 * @param {number} seat
 */
function heading(game, seat) {
  const { scores, winners, left } = game.state;
  return h(
    "th",
    { scope: "col", class: [...column(game, seat), winners.includes(seat) && "winner"], "data-seat": seat },
    stackedName(game, seat),
    h(
      "span.total.line.centred",
      winners.includes(seat) ? icon("crown") : mark(seat),
      h("b.score", number(scores[seat])),
    ),
    left.includes(seat) && h("span.unseen", t("Left")),
  );
}

/**
 * @param {Game} game
 * @param {number} seat
 * @param {string} box
 * @param {Corrections} corrections
 */
function filled(game, seat, box, corrections) {
  const points = game.state.cards[seat].boxes[box];
  const line = game.sheet.find(({ result }) => result?.seat === seat && result.box === box);
  const isDoubted = line?.doubtful;
  const isCorrected = line?.turns.some(({ moves }) => moves.some((move) => "was" in move && move.was));
  const { result } = game.state;
  const label = [
    `${seatName(game, seat)}, ${boxNames()[box]}: ${inPoints(points)}`,
    isDoubted && t("Not sure"),
    isCorrected && t("Corrected"),
  ];
  const props = {
    key: "filled",
    type: "button",
    class: [points === 0 && "struck", result?.seat === seat && result.box === box && "latest"],
    "aria-label": label.filter(Boolean).join(", "),
    "data-wary": true, // it takes the place of the key that filled it
    onclick: () => openBox(game, seat, box, corrections),
  };
  return h(
    "button.filled.middle",
    props,
    h("span", number(points)),
    isDoubted && doubt(),
    isCorrected && correctionMark(),
  );
}

/**
 * @param {Game} game
 * @param {string} box
 */
function offered(game, box) {
  const points = game.state.offers[box];
  const props = {
    key: "offered",
    type: "button",
    class: points > 0 && "gains",
    disabled: boxesWait(game),
    "aria-label": `${boxNames()[box]}: ${inPoints(points)}`,
    "data-about": game.last_throw?.id,
    "data-wary": true,
    onclick: () => play(game, { type: "score", box }),
  };
  return h("button.offered.middle", props, h("span", number(points)));
}

/**
 * @param {Game} game
 * @param {string} box
 * @param {Corrections} corrections
 */
function boxRow(game, box, corrections) {
  const { cards, offers, to_play } = game.state;
  const cells = cards.map((card, seat) =>
    h(
      "td",
      { class: column(game, seat) },
      box in card.boxes
        ? filled(game, seat, box, corrections)
        : seat === to_play && box in offers && offered(game, box),
    ),
  );
  return h("tr", h("th", { scope: "row" }, h("span.box-name.line", boxDie(box), boxNames()[box])), cells);
}

/** @param {number} points */
const bonusOf = (points) =>
  h("span.total.centred", h("b.score.bonus", { "--digits": signed(points).length }, signed(points)));

/** @param {Card} card */
function wayToBonus({ bonus, upper, ahead }) {
  if (bonus) return bonusOf(bonus);
  return [
    h("span.way", { class: bonus === 0 && "missed" }, `${upper}/${BONUS_FROM}`),
    bonus === null && h("progress", { max: BONUS_FROM, value: upper, "aria-hidden": true }),
    bonus === null && ahead !== 0 && h("small", { title: t("Against three dice in each box") }, signed(ahead)),
  ];
}

/**
 * @param {Game} game
 * @param {unknown} name
 * @param {(card: Card) => unknown} show
 */
function sumRow(game, name, show) {
  const cells = game.state.cards.map((card, seat) => h("td", { class: column(game, seat) }, show(card)));
  return h("tr.sum", h("th", { scope: "row" }, name), cells);
}

/**
 * @param {Game} game
 * @param {string} title
 * @param {unknown[]} rows
 */
function half(game, title, rows) {
  const headings = game.players.map((_, seat) => heading(game, seat));
  return h(
    "table",
    { "aria-label": title },
    h("thead", h("tr", h("th", { scope: "col" }, h("span.label", t("Total"))), headings)),
    h("tbody", rows),
  );
}

/**
 * @param {Game} game
 * @param {Corrections} corrections
 */
export function scorecard(game, corrections) {
  const row = (/** @type {string} */ box) => boxRow(game, box, corrections);
  const bonus = sumRow(game, [t("Bonus"), h("small", t("35 from 63"))], wayToBonus);
  const extra =
    game.state.cards.some((card) => card.extra > 0) &&
    sumRow(game, t("Extra yams"), (card) => card.extra > 0 && bonusOf(card.extra));
  const digits = number(Math.max(...game.state.scores)).length;
  return h(
    "section.scorecard.framed",
    {
      "aria-label": t("Scorecard"),
      tabindex: 0,
      class: game.players.length > FEW_SEATS ? "crowded" : "narrow",
      "--digits": digits,
    },
    half(game, t("Upper boxes"), [UPPER.map(row), bonus]),
    half(game, t("Lower boxes"), [LOWER.map(row), extra]),
  );
}
