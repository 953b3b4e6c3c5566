// @ts-check
// Play can move on while a throw is being entered, mostly because the camera has read it. The pad then stays as it
// was until the entry is finished or given up, so that its last faces go where its first one went.

/** @import { Game } from "../../../core/payloads.js" */
/** @import { PadGame } from "./sending.js" */

import { redraw } from "../../../core/app.js";
import { entered, lying, setEntered } from "../../../core/entry.js";
import { changesByItself } from "../../../ui/tap-guard.js";
import { isFilledIn } from "./dice-in-view.js";
import { afterThrowsOnTheirWay, hasSamePad } from "./sending.js";

const PATIENCE_MS = 5000;
const FIRST_FACE_MS = 600; // for which a finger may be on its way to the first face of a throw that has just come
const LAST_DIE_MS = 1000; // where the camera had filled in the others, and a finger may only be on its way

/** @type {Game | null} */
let begunIn = null;

/** @type {{faces: unknown, timer: number} | null} */
let held = null;

/** @type {Game | null} */
let lingering = null;

/**
 * A throw has come from elsewhere, and the pad looks as it did. A face that is tapped in the next moment is that
 * throw's first. Ignoring it would not do, since the other faces would then begin the next throw.
 * @param {Game} shown
 * @param {Game | null} game
 */
export function linger(shown, game) {
  const isNewThrow = game?.id === shown.id && (game.last_throw?.index ?? -1) >= shown.moves;
  if (!isNewThrow || lying(shown) || !hasSamePad(shown, game)) return;
  lingering = shown;
  setTimeout(() => {
    if (lingering === shown) lingering = null;
    redraw();
  }, FIRST_FACE_MS);
}

/**
 * The game as the pad and the keys take it: as it is, or as it was when the unfinished entry was begun.
 * @param {Game} shown
 * @returns {PadGame}
 */
export function gameOfEntry(shown) {
  const game = afterThrowsOnTheirWay(shown) ?? shown;
  const begun = [game, lingering, begunIn].find((each) => each?.id === game.id && entered(each).length > 0);
  if (begun || game !== shown || lingering?.id !== game.id) lingering = null;
  begunIn = begun ?? null;
  if (begun && begun.moves > game.moves)
    setEntered(begun, []); // what it followed has been undone
  else if (begun && begun !== game) return hold(begun);
  release();
  return lingering ?? game;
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
