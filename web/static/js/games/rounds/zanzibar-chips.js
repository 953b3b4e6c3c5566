// @ts-check
// Zanzibar as English rule books have it.

/** @import { RoundsPage } from "./family.js" */

import { t, tn } from "../../core/i18n.js";
import { bestAgainstWorst, cap, gameOfRounds, rampoPicksOnly, threeDiceTurns } from "./family.js";
import { kindsOfZanzibar } from "./groups.js";

/** @returns {RoundsPage} */
export const page = () => ({
  ...gameOfRounds(),
  name: t("Zanzibar with chips"),
  blurb: t("654 is best. Everybody hands chips to the worst hand."),
  faces: [6, 5, 4],
  group: kindsOfZanzibar(),
  unit: { name: t("Chips"), amount: (n) => tn("{n} chip", "{n} chips", n), piled: true },
  options: { chips: { label: t("Chips each") } },
  hands: { zanzibar: "Zanzibar", triple: t("Three of a kind"), run: t("Run") },
  results: { chips: bestAgainstWorst },
  rules: [
    ...threeDiceTurns(),
    cap(),
    t("Below 654, three of a kind and 321, an ace counts 100, a six 60, and the rest their pips."),
    t("Every other player gives the worst hand as many chips as the best hand is worth, or all they have."),
    { house: t("Tied players throw once more each: a rampo, first for best and then for worst.") },
    rampoPicksOnly(),
    t("Whoever won the round leads the next."),
    t("The first with no chip wins. The others rank by fewest chips."),
  ],
});
