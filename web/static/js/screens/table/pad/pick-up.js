// @ts-check
// A rethrow, entered as it was played: pick up the dice that were thrown again, then say how they fell.

/** @import { Game } from "../../../core/payloads.js" */

import { enterAt, entered, hasEntry, lying, PICKED_UP, setEntered } from "../../../core/entry.js";
import { t } from "../../../core/i18n.js";
import { h } from "../../../ui/dom.js";
import { die, faceName } from "../../../ui/pieces.js";
import { button, iconButton } from "../../../ui/widgets.js";

/**
 * How many dice were picked up and have no new face yet.
 * @param {Game} game
 * @returns {number}
 */
export const facesDue = (game) => entered(game).filter((/** @type {number} */ face) => face === PICKED_UP).length;

/** @type {(game: Game, face: number) => void} */
export const putDown = (game, face) => enterAt(game, entered(game).indexOf(PICKED_UP), face);

/**
 * A die that is picked up is put back by another tap. One that has its new face loses it.
 * @param {Game} game
 * @param {number} old
 * @param {number} place
 */
function dieKey(game, old, place) {
  const now = entered(game)[place] ?? null;
  const props = {
    type: "button",
    class: [now === PICKED_UP && "picked-up", place === entered(game).indexOf(PICKED_UP) && "next"],
    "aria-label": `${t("Die {number}", { number: place + 1 })}: ${now === PICKED_UP ? "?" : faceName(now ?? old)}`,
    "aria-pressed": now !== null,
    onclick: () => enterAt(game, place, now === PICKED_UP ? null : PICKED_UP),
  };
  return h("button.die-key.middle", props, die(now || old));
}

/** @param {Game} game */
export function rethrowTray(game) {
  /** @type {number[]} */
  const faces = lying(game);
  const pickAllUp = () => setEntered(game, Array(faces.length).fill(PICKED_UP));
  return [
    h(
      ".pick-up",
      faces.map((old, place) => dieKey(game, old, place)),
    ),
    hasEntry(game)
      ? iconButton("close", t("Cancel"), () => setEntered(game, []))
      : button(t("All"), pickAllUp, { class: "all" }),
  ];
}
