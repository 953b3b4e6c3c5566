// @ts-check
// Every move of a round, one button each: what lies behind a row of the sheet, or behind one of its cells.

/** @import { Game, Move, Round, SheetTurn, Throw } from "../core/payloads.js" */

import { t } from "../core/i18n.js";
import { playOffOf } from "../games/index.js";
import { correctionMark } from "../ui/correction-mark.js";
import { h } from "../ui/dom.js";
import { nameTag } from "../ui/name-tags.js";
import { die, doubt, icon } from "../ui/pieces.js";
import { moveName } from "../words/games.js";
import { isDoubted, isThrow } from "./rows.js";

/** @typedef {(game: Game, move: Move, die?: number) => void} Open what a tap on a move, or on one of its dice, does */

/** @param {Move} move */
export const isCorrected = (move) => isThrow(move) && move.was !== null;

/**
 * @param {Game} game
 * @param {Move} move
 */
export const moveLabel = (game, move) =>
  [
    moveName(game, move),
    move.auto && t("Automatic"),
    isDoubted(move) && t("Not sure"),
    isCorrected(move) && t("Corrected"),
  ]
    .filter(Boolean)
    .join(", ");

/** @param {Throw} thrown */
export const diceAsThrown = (thrown) =>
  thrown.dice.map(({ face, kept }, place) => h("span", { "data-place": place, class: kept && "kept" }, die(face)));

/**
 * The number that the element under a tap, or one around it, has in this attribute.
 * @param {Event} event
 * @param {string} attribute
 */
export function tapped({ target }, attribute) {
  const found = /** @type {Element} */ (target).closest(`[${attribute}]`);
  return found ? Number(found.getAttribute(attribute)) : undefined;
}

/**
 * @param {Game} game
 * @param {SheetTurn} turn
 * @param {Open} open
 * @param {Move} [shown]
 */
function moveButtons(game, { moves, play_off }, open, shown) {
  const buttons = moves.map((move) => {
    const label = moveLabel(game, move);
    const props = {
      key: move.id,
      class: [isThrow(move) && "throw", move.auto && "auto"],
      "aria-label": label,
      "aria-current": move === shown,
      title: label,
      onclick: (/** @type {Event} */ event) => open(game, move, tapped(event, "data-place")),
    };
    const face = isThrow(move) ? diceAsThrown(move) : move.type === "stand" ? icon("check") : label;
    return h("button.move.line", props, face, isDoubted(move) && doubt(), isCorrected(move) && correctionMark());
  });
  return [play_off > 0 && h("span.tag", playOffOf(game).name), buttons];
}

/**
 * The moves that share a cell with this one, if there are any.
 * @param {{game: Game, round: Round, turn: SheetTurn, move: Move}} spot
 * @param {Open} open
 */
export function movesBeside({ game, round, turn, move }, open) {
  const turns = round.turns.filter(({ seat }) => seat === turn.seat);
  const buttons = turns.map((each) => moveButtons(game, each, open, move));
  return turns.flatMap(({ moves }) => moves).length > 1 && h(".moves.beside", buttons);
}

/**
 * @param {Game} game
 * @param {Round} round
 * @param {Open} open
 */
export function turnList(game, round, open) {
  const items = round.turns.map((turn) =>
    h(
      "li.apart",
      turn.seat !== null && nameTag(game, turn.seat, turn.member),
      h(".moves", moveButtons(game, turn, open)),
    ),
  );
  return h("ol.turns", items);
}
