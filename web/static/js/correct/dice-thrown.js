// @ts-check
// A throw in a dialog, where its number of dice is not fixed. The table explains a number that cannot be.

/** @import { State } from "../core/payloads.js" */

import { t } from "../core/i18n.js";
import { h } from "../ui/dom.js";
import { die, faceName, facePicker } from "../ui/pieces.js";

/**
 * @param {State} state
 * @param {number} dice at most, which is one in the draw
 */
export const anyNumberOfDice = (state, dice) => !state.throws_list_kept_dice && dice > 1;

/**
 * @param {number[]} faces
 * @param {number} most
 * @param {(faces: number[]) => void} set
 */
export function diceThrown(faces, most, set) {
  const thrown = faces.map((face, place) => {
    const onclick = () => set(faces.filter((_, each) => each !== place));
    const label = t("Take away the {face}", { face: faceName(face) });
    return h("button.face-key.middle", { type: "button", "aria-label": label, onclick }, die(face));
  });
  const pick = (/** @type {number} */ face) => set([...faces, face]);
  return h(
    ".die-rows",
    h("p.hint", t("Enter only the dice that were thrown. Tap a die to take it away, or a face to add one.")),
    h(".dice-thrown", { role: "group", "aria-label": t("Throw") }, thrown),
    facePicker({ label: t("Faces"), chosen: undefined, disabled: faces.length >= most, pick }),
  );
}
