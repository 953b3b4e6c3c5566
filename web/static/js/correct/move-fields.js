// @ts-check
// The controls that fill in a move, going by the fields that its type declares.

/** @import { Field, Game } from "../core/payloads.js" */

import { app } from "../core/app.js";
import { t } from "../core/i18n.js";
import { h } from "../ui/dom.js";
import { nameTag } from "../ui/name-tags.js";
import { faceRows } from "../ui/pieces.js";
import { button, chips, choice, setter, stepper } from "../ui/widgets.js";
import { choiceName, fieldsOf, moveKinds } from "../words/games.js";
import { anyNumberOfDice, diceThrown } from "./dice-thrown.js";
import { givenNames, placeChoice, seatsClockwise, teamFields } from "./newcomer.js";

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
  const values = fields.map((field) => [
    field.name,
    draft[field.name] ?? (isOpen(field) ? [] : blank(game, field, dice)),
  ]);
  const move = { type: draft.type, ...Object.fromEntries(values) };
  const controls = fields.map((field) => {
    const [value, set] = [move[field.name], setter(draft, field.name)];
    return isOpen(field) ? diceThrown(value, dice, set) : control(game, move.type, field, value, set);
  });
  return { move: move.names ? { ...move, names: givenNames(move.names) } : move, controls };
}

/**
 * @param {Game} game
 * @param {Field} field
 * @param {number} dice
 */
const blank = (game, { kind, choices }, dice) =>
  ({
    faces: Array(dice).fill(null),
    seat: 0,
    seat_or_pot: "pot",
    amount: 1,
    signed_amount: 0,
    word: choices?.[0],
    team: [""],
    place: seatsClockwise(game).at(-1),
  })[kind];

/**
 * A phone's keys for numbers have no minus.
 * @param {number | string} value
 * @param {(value: unknown) => void} set
 */
function signedAmount(value, set) {
  const max = app.catalogue?.limits.amount ?? 0;
  const negate = button("+/−", () => set(-Number(value) || 0), { "aria-label": t("Change the sign") });
  return h(".row.number-option", stepper(t("Amount"), value, set, { min: -max, max }), negate);
}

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
    case "signed_amount":
      return signedAmount(value, set);
    case "team":
      return teamFields(game.players.length, value, set);
    case "place":
      return placeChoice(game, value, set);
    default:
      return chips(
        moveKinds(game)[type],
        choices.map((each) => [each, choiceName(game, each)]),
        value,
        set,
      );
  }
}
