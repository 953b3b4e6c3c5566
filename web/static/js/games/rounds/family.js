// @ts-check
// What the games of rounds share on the page.

/** @import { Result, RoundsState } from "../../core/payloads.js" */
/** @import { Family, GamePage, PlayOff, Unit } from "../page.js" */

import { t, tn } from "../../core/i18n.js";
import { facts } from "./facts.js";
import { giveButton } from "./give.js";

/** @typedef {GamePage<RoundsState>} RoundsPage */

/** @returns {PlayOff} */
const rampo = () => ({
  name: t("Rampo"),
  foreseen: (names) => t("A rampo for {names}.", { names }),
  gains: (n) => tn("{n} throw would become part of a rampo.", "{n} throws would become part of a rampo.", n),
  loses: (n) =>
    tn("{n} rampo throw would become an ordinary throw.", "{n} rampo throws would become ordinary throws.", n),
  repairs: {
    add_play_off: t("Play the rampo that is now due"),
    drop_play_off: t("Drop the rampo that is no longer due"),
  },
  entering: t("Tap one face in each row. Nothing is saved until the rampo is settled."),
});

/** @satisfies {() => Family<RoundsState>} */
export const gameOfRounds = () => ({
  styles: new URL("rounds.css", import.meta.url),
  playOff: rampo(),
  noStanding: t("No standing: throw as often as the leader."),
  role: ({ state: { rampo } }) => rampo && (rampo.for === "best" ? t("Rampo for best") : t("Rampo for worst")),
  settledBy: (result) => result.rampo && t("Settled by a rampo."),
  facts,
});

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
 * @satisfies {() => Family<RoundsState>}
 */
export const tokenGame = () => ({
  ...gameOfRounds(),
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
  namedHands: { 421: "421", nenette: t("Nénettes") },
  moves: { give: t("Forfeit") },
  results: { charge: bestAgainstWorst, decharge: bestAgainstWorst, given: () => t("A forfeit.") },
  menu: giveButton,
  joining: t("Whoever would enter the décharge with no token gets as many as the player who has most."),
});

// Rules that several games have

export const oneTurnEach = () => t("Each player has one turn a round, starting with the leader and going clockwise.");

export const threeDiceTurns = () => [
  oneTurnEach(),
  t("Throw three dice. Then stand, or pick up any of them and throw again, three throws at most."),
];

export const cap = () => t("Nobody may throw more often than the leader did.");
export const leadMovesOn = () => ({ house: t("Each round, the next player clockwise leads.") });

export const rampoPicksOnly = () => ({
  house: t("A rampo settles who, never how much: the hands of the round set the amount."),
});

export const tokenPhases = () => [
  t(
    "Charge: all tokens start in the pot. Each round the worst hand takes as many as the best hand is worth, until the pot is empty.",
  ),
  t("Décharge: the best hand now pays its worth to the worst from its own tokens, as far as they go."),
];

export const tokenTies = () => [
  {
    house: t(
      "Tied players throw once more each: a rampo. In the charge only the worst hand is played off; in the décharge the best, then the worst.",
    ),
  },
  rampoPicksOnly(),
];

export const forfeits = () => ({
  house: t("For any other forfeit, choose “Give tokens” in the menu, before the first throw of a round."),
});

export const setRounds = () => [
  t("A tie for best goes to a rampo of one throw each."),
  { house: t("The best hand takes the round. Whoever has taken most rounds at the end wins.") },
  leadMovesOn(),
];
