// @ts-check
// A seat's score wherever one is shown. Long ones are written smaller, all alike, so that none is ever cut.

/** @import { Game } from "../core/payloads.js" */

import { h } from "../ui/dom.js";
import { inUnit } from "./rows.js";

/** @type {(game: Game, seat: number) => unknown} */
export const score = (game, seat) => h("b.score", inUnit(game, game.state.scores[seat]));

/**
 * For an element that holds scores: see `.score` in css/ui/players.css.
 * @param {Game} game
 */
export const roomForScores = (game) => ({
  "--digits": Math.max(...game.state.scores.map((each) => inUnit(game, each).length)),
});
