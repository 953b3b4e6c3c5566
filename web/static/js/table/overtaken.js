// @ts-check
// Play can move on while a throw is being entered, mostly because the camera has read it. The pad then stays as it
// was until the entry is finished or given up, so that its last faces go where its first one went.

/** @import { Game } from "../payloads.js" */

import { changesByItself } from "../tap-guard.js";
import { isFilledIn } from "./dice-in-view.js";
import { entered, setEntered } from "./entry.js";

const PATIENCE_MS = 5000;
const LAST_DIE_MS = 1000; // where the camera had filled in the others, and a finger may only be on its way

/** @type {Game | null} */
let begunIn = null;

/** @type {{faces: unknown, timer: number} | null} */
let held = null;

/**
 * The game as the pad and the keys take it: as it is, or as it was when the unfinished entry was begun.
 * @param {Game} game
 */
export function gameOfEntry(game) {
  if (entered(game).length > 0) begunIn = game;
  else if (begunIn?.id === game.id && entered(begunIn).length > 0) return hold(begunIn);
  release();
  return game;
}

/**
 * Each face that is entered buys more time.
 * @param {Game} earlier
 */
function hold(earlier) {
  const faces = entered(earlier);
  if (held?.faces !== faces) {
    release();
    held = { faces, timer: setTimeout(() => giveUp(earlier), isFilledIn(faces) ? LAST_DIE_MS : PATIENCE_MS) };
  }
  return earlier;
}

function release() {
  clearTimeout(held?.timer);
  held = null;
}

/** @param {Game} earlier */
function giveUp(earlier) {
  changesByItself();
  setEntered(earlier, []);
}
