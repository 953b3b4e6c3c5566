// @ts-check
// Zanzibar for points.

/** @import { RoundsPage } from "./family.js" */

import { t } from "../../core/i18n.js";
import { bestHandWins, cap, gameOfRounds, leadMovesOn, points, rampoPicksOnly, threeDiceTurns } from "./family.js";
import { kindsOfZanzibar } from "./groups.js";

/** @returns {RoundsPage} */
export const page = () => ({
  ...gameOfRounds(),
  name: t("Zanzibar for points"),
  blurb: t("The best hand scores. Race to a target."),
  faces: [1, 1, 1],
  group: kindsOfZanzibar(),
  unit: points(),
  options: {
    target: { label: t("Target") },
    rounds: { label: t("Rounds"), optional: { label: t("Play a set number of rounds instead"), start: 10 } },
  },
  hands: { zanzi: t("Zanzi") },
  results: bestHandWins,
  rules: [
    ...threeDiceTurns(),
    cap(),
    t("Three of a kind is a zanzi and beats everything else. Other hands count their pips."),
    t("Only the best hand scores, and it scores its own worth, so a small zanzi wins little."),
    t("Between equal zanzis, fewer throws win. Other ties for best go to a rampo of up to three throws each."),
    rampoPicksOnly(),
    leadMovesOn(),
    t("Play to a target or for a number of rounds. Most points wins."),
  ],
});
