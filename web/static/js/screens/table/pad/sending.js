// @ts-check
// A throw or a stand on its way to the table. However slow the answer, what is tapped meanwhile is the throw after it.

/** @import { Game, State, Throw } from "../../../core/payloads.js" */
/** @import { Entered } from "./late-entry.js" */

import { play, playThrow } from "../../../core/actions.js";
import { Refusal } from "../../../core/api.js";
import { app, redraw } from "../../../core/app.js";
import { entered, facesAfter, hasEntry, isOpenEnded, lying, moment, setEntered } from "../../../core/entry.js";
import { t } from "../../../core/i18n.js";
import { notify } from "../../../core/notice.js";
import { settleLateEntry } from "./late-entry.js";

/**
 * With `answer`, it stands in on the pad for the game after a move that is still on its way. That gives the game as
 * it really is then, or null if the move did not count.
 * @typedef {Game & {answer?: Promise<Game | null>}} PadGame
 */

/** @type {PadGame | null} */
let ahead = null;
let sent = 0;

/** @type {((shown: Game) => void) | null} */
let lookOut = null;

/**
 * The game to draw the pad for, while this one lacks a move that has been sent.
 * @param {Game} shown
 */
export function afterThrowsOnTheirWay(shown) {
  lookOut?.(shown);
  return ahead?.id === shown.id ? ahead : null;
}

/**
 * The stream may show the throw long before its answer comes.
 * @param {Game} before
 * @param {Entered} entry
 * @returns {Promise<Game>}
 */
function whenShown(before, entry) {
  return new Promise((resolve) => {
    lookOut = (shown) => {
      const thrown = shown.id === before.id && shown.last_throw;
      if (thrown && thrown.index >= before.moves && thrown.faces.join() === entry.faces.join()) resolve(shown);
    };
  });
}

/**
 * The next die in order, which completes the throw if it is the last.
 * @param {PadGame} game
 * @param {number | null} face
 */
export function enterNext(game, face) {
  setEntered(game, [...entered(game), face].slice(0, game.state.dice));
  if (entered(game).length === game.state.dice && hasEntry(game) && !isOpenEnded(game)) submit(game);
}

/** @param {PadGame} game */
export function submit(game) {
  const tapped = entered(game);
  const kept = lying(game)?.map((/** @type {number} */ _, /** @type {number} */ place) => !tapped[place]);
  const entry = { type: "throw", faces: facesAfter(game), kept };
  setEntered(game, []);
  sendThrow(game, entry, tapped);
}

/**
 * @param {PadGame} game
 * @param {Entered} entry
 * @param {(number | null)[]} tapped what to put back on the pad if it cannot be saved
 */
function sendThrow(game, entry, tapped) {
  const now = overtaking(game);
  if (now && !game.answer) return void settleLateEntry(game, now, entry);
  const answer =
    game.answer?.then((before) => before && deliver(before, entry, tapped)) ?? deliver(game, entry, tapped);
  const thrown = /** @type {Throw} */ ({ ...game.last_throw, id: -++sent, index: game.moves, faces: entry.faces });
  const state = afterAThrow(game.state, entry.faces);
  goAhead({ ...game, state, last_throw: { seat: null, member: 0, ...thrown }, answer });
}

/** @param {PadGame} game */
export function sendStand(game) {
  const answer = game.answer?.then((before) => before && standOnceThrown(before)) ?? play(game, { type: "stand" });
  goAhead({ ...game, state: betweenTurns(game.state), answer });
}

/** @param {Game} game as it is after the throw that was still on its way when Stand was tapped */
function standOnceThrown(game) {
  if (!game.state.turn) return game; // the table has stood on the best hand
  if (!overtaking(game)) return play(game, { type: "stand" });
  notify(t("The game has moved on, so nothing was changed."));
  return null;
}

/**
 * The entry is the next player's throw, which shows that this one stood.
 * @param {PadGame} game
 */
export function sendStandAndThrow(game) {
  const faces = entered(game);
  setEntered(game, []);
  sendStand(game);
  sendThrow(/** @type {PadGame} */ (ahead), { type: "throw", faces }, faces);
}

/** @typedef {State & {throws_left?: number | null}} PadState */

/** @type {(state: PadState) => PadState} */
const betweenTurns = (state) => ({ ...state, turn: null, throws_left: null, legal: ["throw"] });

/**
 * Enough of it to choose the pad, so that the keys do not change under a finger when the answer comes.
 * @param {PadState} state
 * @param {number[]} thrown
 * @returns {PadState}
 */
function afterAThrow(state, thrown) {
  const { draw, turn, throws_left } = state;
  if (draw || !throws_left) return state;
  if (throws_left === 1) return betweenTurns(state);
  const faces = [...thrown].sort().reverse();
  const hand = { faces, digits: faces.join("") };
  const goingOn = /** @type {State["turn"]} */ ({ ...turn, hand, throws: (turn?.throws ?? 0) + 1 });
  return { ...state, turn: goingOn, throws_left: throws_left - 1 };
}

/** @param {PadGame} expected */
async function goAhead(expected) {
  const standIn = { ...expected, moves: expected.moves + 1 };
  ahead = standIn;
  redraw();
  const after = await standIn.answer;
  if (ahead === standIn) ahead = null;
  const begun = entered(standIn);
  if (begun.length > 0 && !after) setEntered(standIn, []);
  else if (begun.length > 0 && after && hasSamePad(standIn, after)) setEntered(after, begun);
  redraw();
}

/**
 * @param {Game} one
 * @param {Game} other
 */
export const hasSamePad = (one, other) =>
  [one, other].every(({ state }) => state.legal.includes("throw")) &&
  one.state.dice === other.state.dice &&
  !lying(one) === !lying(other);

/**
 * The game as it is now, if play has moved on from this one.
 * @param {Game} game
 */
function overtaking(game) {
  const now = app.table?.game;
  return now?.id === game.id && moment(now) !== moment(game) ? now : null;
}

/**
 * @param {Game} game
 * @param {Entered} entry
 * @param {(number | null)[]} tapped
 * @returns {Promise<Game | null>}
 */
async function deliver(game, entry, tapped) {
  const before = overtaking(game);
  if (before) return settleLateEntry(game, before, entry);
  if (entry.kept && !lying(game)) {
    notify(t("The game has moved on, so nothing was changed.")); // it was a rethrow, and the turn is over
    return null;
  }
  try {
    return await Promise.race([playThrow(game, entry), whenShown(game, entry)]);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const now = overtaking(game);
    if (now) return settleLateEntry(game, now, entry); // another tablet was quicker
    notify(error.message);
    const fits = game.state.legal.includes("throw") && (isOpenEnded(game) || entry.faces.length === game.state.dice);
    if (fits) setEntered(game, tapped); // not saved, so not lost either
    return null;
  }
}
