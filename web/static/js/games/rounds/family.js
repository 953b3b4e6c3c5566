// @ts-check
// What the games of rounds share on the page.

/** @import { Result } from "../../payloads.js" */
/** @import { GamePage, Unit } from "../page.js" */

import { t, tn } from "../../i18n.js";
import { giveButton } from "./give.js";

/** @returns {Unit} */
export const points = () => ({ name: t("Points"), amount: (n) => tn("{n} point", "{n} points", n) });

/** @returns {Unit} */
export const roundsWon = () => ({ ...points(), name: t("Rounds won") });

/**
 * For a game in which the round's best hand scores.
 * @satisfies {GamePage["results"]}
 */
export const bestHandWins = {
  won: ({ best }) => t("{hand} takes the round.", { hand: best?.hand.digits }),
};

/** @param {Result} result */
export const bestAgainstWorst = ({ best, worst }) =>
  t("{best} against {worst}.", { best: best?.hand.digits, worst: worst?.hand.digits });

/**
 * For a game with a charge and a décharge.
 * @returns {Pick<GamePage, "unit" | "phases" | "hands" | "moves" | "results" | "menu">}
 */
export const tokenGame = () => ({
  unit: { name: t("Tokens"), amount: (n) => tn("{n} token", "{n} tokens", n), piled: true },
  phases: { charge: t("Charge"), decharge: t("Décharge") },
  hands: {
    421: t("Four-two-one"),
    triple: t("Triple"),
    run: t("Run"),
    pair: t("Pair"),
    fiche: t("Fiche"),
    nenette: t("Nénette"),
  },
  moves: { give: t("Forfeit") },
  results: { charge: bestAgainstWorst, decharge: bestAgainstWorst, given: () => t("A forfeit.") },
  menu: giveButton,
});

// Rules that several games have

export const oneTurnEach = () => ({
  text: t("Each player has one turn a round, starting with the leader and going clockwise."),
});

export const threeDiceTurns = () => [
  oneTurnEach(),
  { text: t("Throw three dice. Then stand, or pick up any of them and throw again, three throws at most.") },
];

export const cap = () => ({ text: t("Nobody may throw more often than the leader did.") });
export const leadMovesOn = () => ({ text: t("Each round, the next player clockwise leads."), house: true });

export const rampoPicksOnly = () => ({
  text: t("A rampo settles who, never how much: the hands of the round set the amount."),
  house: true,
});

export const tokenPhases = () => [
  {
    text: t(
      "Charge: all tokens start in the pot. Each round the worst hand takes as many as the best hand is worth, until the pot is empty.",
    ),
  },
  { text: t("Décharge: the best hand now pays its worth to the worst from its own tokens, as far as they go.") },
];

export const tokenTies = () => [
  {
    text: t(
      "Tied players throw once more each: a rampo. In the charge only the worst hand is played off; in the décharge the best, then the worst.",
    ),
    house: true,
  },
  rampoPicksOnly(),
];

export const forfeits = () => ({
  text: t("For any other forfeit, choose “Give tokens” in the menu, before the first throw of a round."),
  house: true,
});

export const setRounds = () => [
  { text: t("A tie for best goes to a rampo of one throw each.") },
  { text: t("The best hand takes the round. Whoever has taken most rounds at the end wins."), house: true },
  leadMovesOn(),
];
