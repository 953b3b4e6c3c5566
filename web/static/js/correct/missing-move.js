// @ts-check
// Asks for a move that a repair needs and nobody has made: a throw, a stand or a choice.

/** @import { Game, Repair, State } from "../core/payloads.js" */
/** @typedef {(move: object) => void} Add */

import { redraw } from "../core/app.js";
import { listOf, t } from "../core/i18n.js";
import { memberName, seatName } from "../core/players.js";
import { pageOf, playOffOf } from "../games/index.js";
import { closeDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { dice, faceRows } from "../ui/pieces.js";
import { button, chips, setter } from "../ui/widgets.js";
import { fieldsOf, moveKinds, roundName } from "../words/games.js";
import { diceToThrow } from "../words/hands.js";
import { anyNumberOfDice, diceThrown } from "./dice-thrown.js";
import { filledIn } from "./move-fields.js";

const PRIMARY = { class: "primary" };
const IN_EVERY_GAME = ["join", "return", "leave", "end"]; // no repair needs one

/**
 * @param {Game} game
 * @param {Repair} repair
 * @param {number} given how many moves have been added so far
 * @param {Add} add
 */
export function missingMove(game, repair, given, add) {
  const { kind, seats = [] } = repair;
  const state = /** @type {State} */ (repair.state);
  const own = state.legal.filter((type) => !IN_EVERY_GAME.includes(type));
  const bare = own.filter((type) => fieldsOf(game, type).length === 0);
  const mayThrow = own.includes("throw") && kind !== "choose_anew";
  const others = own.filter((type) => type !== "throw" && !bare.includes(type));
  const entering = anyNumberOfDice(state, state.dice) ? throwToConfirm : throwRows;
  const throwing = mayThrow ? entering(state, add, repair.faces) : () => null;
  const form = mayThrow || others.length === 0 ? () => null : moveForm(game, state, others, add);
  const playOff = kind === "add_play_off" && playOffOf(game);
  /** @type {Partial<Record<Repair["kind"], string>>} */
  const hints = {
    choose_anew: t("The old choice no longer fits. Choose again."),
    throw_anew: t("The throw after these dice no longer has a number of dice that fits. Correct it too."),
  };
  const hint = hints[kind] ?? t("The later throws can stay once this is played. Nothing is saved until then.");
  return () => ({
    title: playOff
      ? `${playOff.name}: ${listOf(seats.map((seat) => seatName(game, seat)))}`
      : roundName(game, state.round, state.phase),
    body: [
      h(
        "p.move-name.apart",
        t("{name} to play", { name: memberName(game, state.to_play, state.member) }),
        state.turn && dice(state.turn.hand.faces),
      ),
      h("p.hint", playOff ? playOff.entering : hint),
      h(
        "section",
        { "data-about": given },
        throwing(),
        pageOf(game.game).choosing?.(state, add) || form(),
        h(
          ".row",
          bare.map((type) => button(moveKinds(game)[type], () => add({ type }), PRIMARY)),
          button(t("Cancel"), closeDialog),
        ),
      ),
    ],
  });
}

/**
 * @param {State} state
 * @param {Add} add
 */
function throwRows(state, add) {
  /** @type {(number | null)[]} */
  let faces = Array(state.dice).fill(null);
  /** @param {(number | null)[]} picked */
  const pick = (picked) => {
    faces = picked;
    redraw();
    if (!faces.includes(null)) add({ type: "throw", faces });
  };
  return () => faceRows(faces, pick);
}

/**
 * @param {State} state
 * @param {Add} add
 * @param {number[]} faces to begin with
 */
function throwToConfirm(state, add, faces = []) {
  const draft = { faces };
  return () => [
    diceThrown(draft.faces, state.dice, setter(draft, "faces")),
    h(
      ".row",
      button(t("Confirm"), () => add({ type: "throw", ...draft }), { ...PRIMARY, disabled: draft.faces.length === 0 }),
      h("span.hint", diceToThrow(state)),
    ),
  ];
}

/**
 * @param {Game} game
 * @param {State} state
 * @param {string[]} types
 * @param {Add} add
 */
function moveForm(game, state, types, add) {
  const draft = { type: types[0], seat: game.players.findIndex((_, seat) => seat !== state.to_play) };
  const named = types.map((type) => [type, moveKinds(game)[type]]);
  return () => {
    const { move, controls } = filledIn(game, draft, state.dice);
    return [
      types.length > 1 && chips(t("Move"), named, draft.type, setter(draft, "type")),
      controls,
      button(moveKinds(game)[draft.type], () => add(move), PRIMARY),
    ];
  };
}
