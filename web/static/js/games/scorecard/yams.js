// @ts-check
// Yams.

/** @import { Result, YamsState } from "../../core/payloads.js" */
/** @import { GameIn, GamePage, Pad } from "../page.js" */

import { play } from "../../core/actions.js";
import { t } from "../../core/i18n.js";
import { h } from "../../ui/dom.js";
import { othersPlayOn } from "../common-rules.js";
import { boxesWait, boxIsDue, boxKeys, boxNames, inPoints } from "./boxes.js";
import { cardRows } from "./card-rows.js";
import { scorecard } from "./scorecard.js";

/**
 * @param {GameIn<YamsState>} game
 * @param {Pad} pad
 */
function controls(game, pad) {
  const keys = boxKeys(boxesWait(game) ? {} : game.state.offers, (box) => play(game, { type: "score", box }));
  const boxes = h(".boxes", { key: "boxes", class: boxIsDue(game) && "due", "data-about": game.last_throw?.id }, keys);
  return [!game.state.draw && boxes, !boxIsDue(game) && pad(game)];
}

/** @param {Result} result */
const boxOf = ({ box }) => boxNames()[box ?? ""];

/** @returns {GamePage<YamsState>} */
export const page = () => ({
  name: t("Yams"),
  blurb: t("Fill the thirteen boxes of a scorecard."),
  faces: [5, 5, 5, 5, 5],
  styles: new URL("scorecard.css", import.meta.url),
  unit: { name: t("Points"), amount: inPoints },
  options: { extra_yams: { label: t("100 points for each extra yams") } },
  hands: boxNames(),
  moves: { score: t("Box") },
  choices: boxNames(),
  results: {
    box: (result) => (result.points ? `${boxOf(result)}.` : t("{box}, struck out.", { box: boxOf(result) })),
    bonus: (result) => t("{box}, with a bonus.", { box: boxOf(result) }),
  },
  swapping: t("This turn would take the other box in exchange."),
  turnNote: (game) => boxIsDue(game) && t("Choose a box"),
  controls,
  choosing: ({ turn, offers }, add) => turn && boxKeys(offers, (box) => add({ type: "score", box })),
  scores: scorecard,
  rows: cardRows,
  pointsOf: ({ type, values }, { result }) => (type === "score" ? result?.offers?.[String(values.box)] : undefined),
  joining: t("Someone who joins late or comes back first plays the turns that they missed."),
  leaving: othersPlayOn(),
  rules: [
    t("Each player has thirteen turns, going clockwise. You can also play alone."),
    t("Throw five dice, then any of them again, three throws at most. Then fill one empty box."),
    t("Dice that do not fit the box score 0."),
    t("Ones to sixes score the sum of those dice. Reaching 63 in these six boxes earns a bonus of 35."),
    t("Three of a kind, four of a kind and chance score the sum of all five dice. Any dice fit chance."),
    t("A full house is three of one face and two of another, and scores 25."),
    t("A small run is four faces in a row and scores 30. A large run is five and scores 40."),
    t("A yams is five of a kind and scores 50."),
    t(
      "If you play extra yams, each one earns 100 more once the yams box holds 50. Whatever that box holds, an extra yams goes in its own upper box; if that is filled, in a lower box, where it also passes for a full house or a run; or else, for 0, in another upper box.",
    ),
    t("When every card is full, most points wins."),
  ],
});
