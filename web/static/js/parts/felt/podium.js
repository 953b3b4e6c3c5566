// @ts-check
// How a game ended for each seat: the first three places on their steps, the others below, and the loser apart.

/** @import { Game } from "../../core/payloads.js" */

import { t } from "../../core/i18n.js";
import { seatName } from "../../core/players.js";
import { withShortNames } from "../../core/short-names.js";
import { roomForScores, score } from "../../sheet/score.js";
import { h } from "../../ui/dom.js";
import { mark, nameTag } from "../../ui/name-tags.js";
import { icon } from "../../ui/pieces.js";

const STEPS = 3;
const FEW_SEATS = 4;

/**
 * A step is narrow, but has room above it for a few lines.
 * @param {Game} game
 * @param {number} seat
 */
function wrappedName(game, seat) {
  /** @type {string} */
  const name = seatName(withShortNames(game), seat);
  const letters = Math.max(...name.split(/[ -]/).map((word) => word.length));
  return h("span.wrapped", { "--letters": letters, title: seatName(game, seat) }, mark(seat), " ", name);
}

/**
 * Those who tie share a step.
 * @param {Game} game
 * @param {number} place
 * @param {number[]} seats
 */
function step(game, place, seats) {
  const tag = seats.flatMap((seat) => game.players[seat]).length > 2 ? nameTag : wrappedName;
  return h(
    "li.step",
    { "data-rank": place, "--sharing": Math.max(1, seats.length / 2) },
    place === 1 && icon("crown"),
    h(
      "span.names.centred",
      seats.map((seat) => tag(game, seat)),
    ),
    score(game, seats[0]),
    h("span.block.middle", place),
  );
}

/**
 * @param {Game} game
 * @param {number} seat
 * @param {boolean} isPlaced
 */
function other(game, seat, isPlaced) {
  const hasLeft = game.state.left.includes(seat);
  return h(
    "li.line",
    isPlaced && !hasLeft && h("span.rank", game.state.places[seat]),
    h("span.who", nameTag(game, seat), hasLeft && h("span.tag", t("Left"))),
    score(game, seat),
  );
}

/**
 * @param {Game} game
 * @param {number} seat
 */
const theLoser = (game, seat) =>
  h(
    "p.loser.line",
    icon("glass"),
    h("span.who", h("span.label", t("The loser")), nameTag(game, seat)),
    score(game, seat),
  );

/**
 * Where nobody wins there are no steps. A lone player's score is in the headline, and Just dice keeps none.
 * @param {Game} game
 */
export function podium(game) {
  const { ranking, places, winners, loser, left } = game.state;
  if (!game.keeps_score || ranking.length === 1) return null;
  const isWon = winners.length > 0;
  const seats = ranking.filter((seat) => seat !== loser);
  const onSteps = seats.filter((seat) => isWon && places[seat] <= STEPS && !left.includes(seat));
  const steps = [...new Set(onSteps.map((seat) => places[seat]))].map((place) =>
    step(
      game,
      place,
      onSteps.filter((seat) => places[seat] === place),
    ),
  );
  const others = seats.filter((seat) => !onSteps.includes(seat)).map((seat) => other(game, seat, isWon));
  return h(
    ".podium",
    { class: ranking.length > FEW_SEATS && "crowded", ...roomForScores(game) },
    steps.length > 0 && h("ol.steps", steps),
    others.length > 0 && h("ol.others", others),
    loser !== null && theLoser(game, loser),
  );
}
