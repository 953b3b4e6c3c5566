// @ts-check
// 421 as French bars play it.

/** @import { GamePage } from "../page.js" */

import { t } from "../../i18n.js";
import { cap, threeDiceTurns, tokenGame, tokenPhases, tokenTies } from "./family.js";

/** @returns {GamePage} */
export const page = () => ({
  ...tokenGame(),
  name: t("Bar 421"),
  blurb: t("With fiches, down to one loser"),
  faces: [6, 1, 1],
  options: {
    tokens: { label: t("Tokens"), usual: [11, 21] },
    charge_throws: { label: t("Throws in the charge") },
    fiches: { label: t("Fiches"), choices: { all: t("211 to 611"), six: t("Only 611") } },
    nenette: { label: t("The nénette costs two tokens") },
  },
  forfeits: { nenette: (payment) => t("Nénette: {to} takes {amount} more.", payment) },
  rules: [
    ...threeDiceTurns(),
    { text: t("The charge is usually played with one throw a turn.") },
    cap(),
    ...tokenPhases(),
    {
      text: t(
        "Once the pot is empty, a player with no token goes out. The first out wins, and the last one holding tokens loses.",
      ),
    },
    { text: t("Two aces with another die are a fiche. Some tables count only 611 as one.") },
    ...tokenTies(),
    {
      text: t("If the table plays the nénette, ending a turn of the charge on 221 costs two more tokens from the pot."),
      house: true,
    },
  ],
});
