// @ts-check
// Zanzi, the older count, with the leader's call.

/** @import { Game, SetRoundsState } from "../../core/payloads.js" */
/** @import { GamePage } from "../page.js" */

import { play } from "../../core/actions.js";
import { t } from "../../core/i18n.js";
import { h } from "../../ui/dom.js";
import { fact } from "../../ui/fact.js";
import { button } from "../../ui/widgets.js";
import { facts } from "./facts.js";
import { bestHandWins, cap, gameOfRounds, roundsWon, setRounds, threeDiceTurns } from "./family.js";
import { kindsOfZanzibar } from "./groups.js";

/**
 * The players' own French, in every language.
 * @type {Record<string, string>}
 */
const CALLS = { gros: "Gros", petits: "Petits" };

/** @param {string} call */
const meaning = (call) => (call === "gros" ? t("Highest wins") : t("Lowest wins"));

/** @param {string | null} call */
const calledFact = (call) => call && fact(t("Call"), h("b", CALLS[call]), meaning(call));

/** @param {Game} game */
const callIsDue = ({ state }) => state.legal.includes("call");

/** @param {Game} game */
function callButtons(game) {
  const buttons = Object.entries(CALLS).map(([call, name]) =>
    button([name, h("small", meaning(call))], () => play(game, { type: "call", call }), { class: "primary big" }),
  );
  return h(".pad.pair", buttons);
}

/** @returns {GamePage<SetRoundsState>} */
export const page = () => ({
  ...gameOfRounds(),
  name: "Zanzi",
  blurb: t("Aces count 100, sixes 60. Win the most rounds."),
  faces: [6, 6, 6],
  group: kindsOfZanzibar(),
  unit: roundsWon(),
  options: {
    rounds: { label: t("Rounds") },
    calls: { label: t("The leader calls gros or petits") },
  },
  hands: { zanzi: t("Zanzi") },
  moves: { call: t("Call") },
  choices: CALLS,
  results: bestHandWins,
  turnNote: (game) => callIsDue(game) && t("Gros or petits?"),
  controls: (game) => callIsDue(game) && callButtons(game),
  facts: (game) => [facts(game), calledFact(game.state.call)],
  coached: ({ choice, keep }) => choice && keep === null && `${t("Call")}: ${CALLS[choice]}`,
  rules: [
    ...threeDiceTurns(),
    cap(),
    t(
      "Three of a kind is a zanzi and beats everything else. Otherwise an ace counts 100, a six 60, and the rest their pips.",
    ),
    t("It is good manners to announce your last throw before making it. Nothing enforces this."),
    t("With calls, the leader chooses after their turn: gros and the highest hand wins, petits and the lowest does."),
    ...setRounds(),
  ],
});
