// @ts-check
// 421 in the simple order.

/** @import { RoundsPage } from "./family.js" */

import { t } from "../../core/i18n.js";
import { forfeits, threeDiceTurns, tokenGame, tokenPhases, tokenTies } from "./family.js";
import { kindsOf421 } from "./groups.js";

/** @returns {RoundsPage} */
export const page = () => ({
  ...tokenGame(),
  name: t("421"),
  blurb: t("The simple order: 222 beats 111. First with no token wins."),
  faces: [4, 2, 1],
  group: kindsOf421(),
  options: {
    tokens: { label: t("Tokens") },
    play_on: {
      label: t("Play on to one loser"),
      suggested: { seats: 4, text: t("Suggested for four or more, or the game is often over after the charge.") },
    },
  },
  rules: [
    ...threeDiceTurns(),
    ...tokenPhases(),
    t("Once the pot is empty, whoever has no token wins. The others rank by fewest tokens."),
    ...tokenTies(),
    { house: t("Whoever lost the round leads the next.") },
    { house: t("A large table may play on to one loser: whoever gets rid of their tokens is safe.") },
    forfeits(),
  ],
});
