// @ts-check
// 10 000, or Farkle.

/** @import { Game, Result, TenThousandState } from "../../core/payloads.js" */
/** @import { GamePage } from "../page.js" */

import { number, t, tn } from "../../core/i18n.js";
import { seatInWords } from "../../core/players.js";
import { othersPlayOn } from "../common-rules.js";
import { facts, inPoints, setsAside, shortOfOpening } from "./facts.js";
import { countNames, handNames, pointsTable } from "./points.js";

/**
 * @param {Result} result
 * @param {Game} game
 */
function afterwards({ kind, seat, total }, game) {
  const othersPlay = game.players.length - game.state.left.length > 1;
  if (kind === "reached") return othersPlay && t("Last lap: everyone else has one more turn.");
  if (kind !== "lost") return null;
  const { name, size } = seatInWords(game, seat);
  if (!total) return tn("{name} loses the turn.", "{name} lose the turn.", size, { name });
  const values = { name, amount: inPoints(total) };
  return tn("{name} loses the turn, and {amount}.", "{name} lose the turn, and {amount}.", size, values);
}

/** @returns {GamePage<TenThousandState>} */
export const page = () => ({
  name: t("10,000"),
  blurb: t("Also called Farkle. Stand, or risk the turn."),
  faces: [1, 1, 1, 5],
  group: { title: t("With 5 or 6 dice") },
  styles: new URL("set-aside.css", import.meta.url),
  unit: { name: t("Points"), amount: inPoints },
  options: {
    target: { label: t("Target"), usual: [5000, 10_000], step: 500 },
    opening: { label: t("Opening"), usual: [0, 500, 1000], step: 50 },
    dice: { label: t("Dice") },
    count: { label: t("Table of points"), choices: countNames() },
  },
  phases: { last_lap: t("Last lap") },
  role: ({ state }) => state.phase === "last_lap" && t("Last lap"), // a question can take the place of its announcement
  hands: handNames(),
  namedHands: { lost_turn: t("Lost turns") },
  results: { lost: () => t("Nothing scores."), reached: () => t("The target is reached.") },
  afterwards,
  resultNotes: { lost: t("Lost") },
  noStanding: t("Too little to open. Throw again."),
  standsOn: (state) => number(state.would_bank),
  confirming: setsAside,
  called: (state) => [t("{amount} this turn", { amount: inPoints(state.would_bank) }), shortOfOpening(state)],
  facts,
  besideTheRules: pointsTable,
  joining: t("The last lap goes on whoever leaves, and someone who joins during it has its last turn."),
  leaving: othersPlayOn(),
  rules: [
    t("Players take turns clockwise, and a turn opens with all the dice. You can also play alone."),
    t("After each throw, stand, or set aside some dice that score and throw the rest."),
    t("If no die of a throw scores, the turn ends and its points are lost."),
    t("Once all the dice have scored, you may throw them all again and keep adding."),
    t("Dice of different throws never combine."),
    t("A stand scores what you set aside, and all that scores in your last throw."),
    {
      house: t(
        "Nobody tells zanzi what is set aside. The number of dice that you throw next says how many, and they count as the best set of that size.",
      ),
    },
    t("Until you have a score, you may stand only if the turn reaches the opening."),
    t("When someone reaches the target, everyone else has one more turn. Most points wins."),
  ],
});
