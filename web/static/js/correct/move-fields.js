// @ts-check
// The controls that fill in a move, going by the fields that its type declares.

/** @import { Field, Game } from "../core/payloads.js" */

import { app } from "../core/app.js";
import { t } from "../core/i18n.js";
import { nameTag } from "../ui/name-tags.js";
import { faceRows } from "../ui/pieces.js";
import { chips, choice, setter, stepper } from "../ui/widgets.js";
import { choiceName, fieldsOf, moveKinds } from "../words/games.js";
import { anyNumberOfDice, diceThrown } from "./dice-thrown.js";

/**
 * @param {Game} game
 * @param {{type: string} & Record<string, any>} draft which the controls change
 * @param {number} dice in a throw
 * @returns {{move: Record<string, any>, controls: unknown}}
 */
export function filledIn(game, draft, dice) {
  /** @type {Field[]} */
  const fields = fieldsOf(game, draft.type);
  const isOpen = (/** @type {Field} */ { kind }) => kind === "faces" && anyNumberOfDice(game.state, dice);
  const values = fields.map((field) => [field.name, draft[field.name] ?? (isOpen(field) ? [] : blank(field, dice))]);
  const move = { type: draft.type, ...Object.fromEntries(values) };
  const controls = fields.map((field) => {
    const [value, set] = [move[field.name], setter(draft, field.name)];
    return isOpen(field) ? diceThrown(value, dice, set) : control(game, move.type, field, value, set);
  });
  return { move, controls };
}

/**
 * @param {Field} field
 * @param {number} dice
 */
const blank = ({ kind, choices }, dice) =>
  ({ faces: Array(dice).fill(null), seat: 0, seat_or_pot: "pot", amount: 1, word: choices?.[0] })[kind];

/**
 * @param {Game} game
 * @param {string} type
 * @param {Field} field
 * @param {any} value
 * @param {(value: unknown) => void} set
 */
function control(game, type, { kind, choices = [] }, value, set) {
  const seats = game.players.map((_, seat) => [seat, nameTag(game, seat)]);
  switch (kind) {
    case "faces":
      return faceRows(value, set);
    case "seat":
      return choice(t("Player"), seats, value, set);
    case "seat_or_pot":
      return choice(t("From"), [["pot", t("Pot")], ...seats], value, set);
    case "amount":
      return stepper(t("Amount"), value, set, { max: app.catalogue?.limits.amount });
    default:
      return chips(
        moveKinds(game)[type],
        choices.map((each) => [each, choiceName(game, each)]),
        value,
        set,
      );
  }
}
