// @ts-check
// Above the felt on a phone, where the sheet is out of view: each player's score, and their part in the latest round.

/** @import { Game } from "../../core/payloads.js" */
/** @import { Cell } from "../../games/page.js" */

import { openMove } from "../../correct/move-panel.js";
import { isCorrected } from "../../sheet/moves.js";
import { ranking } from "../../sheet/ranking.js";
import { grouped, row } from "../../sheet/rows.js";
import { openRound } from "../../sheet/sheet.js";
import { correctionMark } from "../../ui/correction-mark.js";
import { h } from "../../ui/dom.js";
import { narrowNameTag } from "../../ui/name-tags.js";
import { dice } from "../../ui/pieces.js";

const MOST_DICE_ACROSS = 12; // more would be too small to read, and are written as digits

/**
 * @param {Game} game
 * @param {Cell} [cell]
 */
function played(game, cell) {
  if (!cell) return null;
  const { dice: faces, note, change } = cell;
  const arePips = faces.every((face) => typeof face === "number");
  const areDrawn = arePips && game.players.length <= 4 && game.players.length * faces.length <= MOST_DICE_ACROSS;
  const hand = areDrawn ? dice(faces) : h("span", faces.join(arePips ? "" : " "));
  return h("span.latest-round.line", faces.length > 0 ? hand : !change && h("span", note), change && h("b", change));
}

/** @param {Game} game */
export function scoreStrip(game) {
  const latest = grouped(game, game.sheet).at(-1);
  const shown = latest && row(game, latest);
  const turns = latest?.lines.flatMap((line) => line.turns) ?? [];
  const mark = (/** @type {number} */ seat) =>
    turns.some((turn) => turn.seat === seat && turn.moves.some(isCorrected)) && correctionMark();
  /** @type {(seated: unknown, seat: number) => any} */
  const tag = (_, seat) => [narrowNameTag(game, seat), played(game, shown?.cells[seat]), mark(seat)];
  return h(
    ".score-strip",
    ranking(game, tag),
    latest && h("button", { "aria-label": shown?.label, onclick: () => openRound(game, latest, openMove) }),
  );
}
