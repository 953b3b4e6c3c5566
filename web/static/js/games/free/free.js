// @ts-check
// Dice for a board game.

/** @import { GamePage } from "../page.js" */

import { t } from "../../core/i18n.js";
import { othersPlayOn } from "../common-rules.js";

/** @returns {GamePage} */
export const page = () => ({
  name: t("Just dice"),
  blurb: t("For any board game"),
  faces: [5],
  unit: { name: t("Last throw") },
  results: { ended: () => t("The game is over.") },
  options: {
    dice: { label: t("Dice") },
    again: { label: t("Throw again on"), choices: { never: t("Nothing"), double: t("A double"), six: t("A six") } },
  },
  leaving: othersPlayOn(),
  rules: [
    { house: t("Your board keeps the score. zanzi reads one to six dice, adds them up and says who is next.") },
    { house: t("If you wish, a double or a six earns another throw. The game lasts until you end it.") },
  ],
});
