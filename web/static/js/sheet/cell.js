// @ts-check
// One player's round on the sheet: the hand, and what it cost. A tap opens the throw under the finger.

/** @import { Game, Move, Throw } from "../core/payloads.js" */
/** @import { Cell, Group } from "../games/page.js" */
/** @import { Open } from "./moves.js" */

import { seatName } from "../core/players.js";
import { pageOf } from "../games/index.js";
import { correctionMark } from "../ui/correction-mark.js";
import { h } from "../ui/dom.js";
import { die, doubt } from "../ui/pieces.js";
import { diceAsThrown, isCorrected, moveLabel, tapped } from "./moves.js";
import { countedThrow, diceInOrder, isDoubted, throwsOf } from "./rows.js";

const MOST_DICE_ACROSS = 16; // more would be too small to read, and are written as digits

/**
 * @param {Game} game
 * @param {Throw} thrown
 * @param {boolean} counts
 */
function throwLine(game, thrown, counts) {
  const { ownFaces } = pageOf(game.game);
  const faces = counts ? diceInOrder(game, thrown) : thrown.faces;
  const asDigits = game.players.length * (thrown.hand?.scoring ? game.state.dice : faces.length) > MOST_DICE_ACROSS;
  const props = {
    class: [counts ? "counts" : "earlier", asDigits && "digits", ownFaces && "cards"],
    "data-move": thrown.id,
  };
  if (asDigits)
    return h(
      "span.throw.centred",
      props,
      faces.map((face) => h("span", ownFaces?.written(face) ?? face)),
    );
  return h("span.throw.centred", props, counts ? faces.map(die) : diceAsThrown(thrown));
}

/**
 * In the latest round, the throws that led to the hand are shown too. Where every throw scores, none is the hand, and
 * they give way to the turn's result.
 * @param {Game} game
 * @param {Group} group
 * @param {Cell} told
 * @param {number} seat
 * @param {Open} open
 */
export function cell(game, { lines, amounts }, { note, change, total }, seat, open) {
  const turns = lines.flatMap((line) => line.turns).filter((turn) => turn.seat === seat);
  const moves = turns.flatMap((turn) => turn.moves);
  const amount =
    (change || !game.keeps_score) &&
    h("span.amount", { "data-move": amounts?.[seat].move }, h("b", change || total), change && h("small", total));
  if (moves.length === 0) return h("td", h("span.cell.line.centred", amount));

  const counted = countedThrow(turns);
  const isLatest = lines[lines.length - 1] === game.sheet.at(-1);
  const throws = turns.filter((turn) => turn.play_off === 0).flatMap(throwsOf);
  const hand = counted?.hand?.scoring ? null : counted;
  const shown = throws.filter((thrown) => (hand ? isLatest || thrown === hand : !change && !note));
  const playOff = turns.filter((turn) => turn.play_off > 0).flatMap(throwsOf);
  const noted = playOff.at(-1) ?? moves.filter(({ type }) => type !== "throw" && type !== "stand").at(-1);
  const doubted = moves.find(isDoubted);
  const corrected = moves.find(isCorrected);
  /** @param {Event} event */
  function onclick(event) {
    const aimedAt = moves.find(({ id }) => id === tapped(event, "data-move"));
    const chosen = isLatest ? (aimedAt ?? doubted) : (doubted ?? aimedAt);
    open(game, /** @type {Move} */ (chosen ?? corrected ?? counted ?? moves.at(-1)), tapped(event, "data-place"));
  }
  const label = [...moves.map((move) => moveLabel(game, move)), change].filter(Boolean).join(", ");
  const played = [
    shown.map((thrown) => throwLine(game, thrown, thrown === hand)),
    note && h("small", { "data-move": noted?.id }, note),
  ];
  const props = { "aria-label": `${seatName(game, seat)}: ${label}`, "data-means": moves[0].id, onclick };
  const marks = [doubted && doubt(), corrected && correctionMark()];
  return h("td", h("button.cell.line.centred", props, h("span.played.column", played), amount, marks));
}
