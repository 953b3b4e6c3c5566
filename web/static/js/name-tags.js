// @ts-check
// A player wherever one is shown: the seat's colour, its mark, and a name that stays distinct in any room.

import { h } from "./dom.js";
import { memberName, seatName } from "./words/players.js";
import { piecesOf } from "./words/short-names.js";

/** @typedef {{players: string[][]}} Seated */

/** @param {number} seat */
export const mark = (seat) =>
  h("svg.mark", { viewBox: "0 0 24 24", "aria-hidden": true, "data-seat": seat }, h("use", { href: `#mark-${seat}` }));

/**
 * Of the seat, or of one member of its team.
 * @param {Seated} game
 * @param {number} seat
 * @param {number} [member]
 */
export function fittedName(game, seat, member) {
  const [name, names] =
    member === undefined
      ? [seatName(game, seat), game.players.map((_, each) => seatName(game, each))]
      : [memberName(game, seat, member), game.players.flat()];
  const pieces = piecesOf(name, names).map((piece) => h("span", piece));
  return h("span.name.fitted", { title: name }, pieces);
}

/**
 * @param {Seated} game
 * @param {number} seat
 * @param {number} [member]
 */
export const nameTag = (game, seat, member) => h("span.name-tag", mark(seat), fittedName(game, seat, member));
