// @ts-check
// An amount while it is being typed, and whose it is.

/** @import { Game } from "../../core/payloads.js" */

import { play } from "../../core/actions.js";
import { redraw } from "../../core/app.js";
import { drafts } from "../../core/preferences.js";

const MOST_DIGITS = 7;

/** @typedef {{seat?: number, digits: string}} Entry with no seat, it is for whoever is to play */

/** @type {(game: Game) => Entry} */
function entry({ id }) {
  const draft = drafts.get("points");
  return draft?.id === id ? draft : { digits: "" };
}

/** @type {(game: Game, changed: Entry) => void} */
function setEntry({ id }, changed) {
  drafts.set("points", { ...changed, id });
  redraw();
}

/** @param {Game} game */
export const playing = ({ state }) => [...state.scores.keys()].filter((seat) => !state.left.includes(seat));

/** @type {(game: Game) => number} */
export const scorer = (game) => playing(game).find((seat) => seat === entry(game).seat) ?? game.state.to_play ?? 0;

/** @type {(game: Game) => number | null} */
export const typed = (game) => (entry(game).digits === "" ? null : Number(entry(game).digits));

/** @type {(game: Game, seat: number) => void} */
export const chooseScorer = (game, seat) => setEntry(game, { seat, digits: entry(game).digits });

/**
 * From its first digit an amount keeps its player, even if another device moves the game on.
 * @type {(game: Game, digit: number) => void}
 */
export function typeDigit(game, digit) {
  const digits = String(Number(`${entry(game).digits}${digit}`));
  if (digits.length <= MOST_DIGITS) setEntry(game, { seat: scorer(game), digits });
}

/** @type {(game: Game) => void} */
export const eraseDigit = (game) => setEntry(game, { seat: scorer(game), digits: entry(game).digits.slice(0, -1) });

/** @type {(game: Game) => void} */
export const clear = (game) => setEntry(game, { digits: "" });

/**
 * It leaves the keypad at once, so that a second tap has nothing to enter, and comes back if it is refused.
 * @type {(game: Game, amount: number) => Promise<void>}
 */
export async function enter(game, amount) {
  const [before, seat] = [entry(game), scorer(game)];
  clear(game);
  if (!(await play(game, { type: "points", seat, amount })) && typed(game) === null) setEntry(game, before);
}

/** @type {(game: Game, sign: 1 | -1) => unknown} */
export function enterTyped(game, sign) {
  const amount = typed(game);
  return amount !== null && enter(game, sign * amount);
}
