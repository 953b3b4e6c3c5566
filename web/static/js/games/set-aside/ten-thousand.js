// @ts-check
// 10 000, or Farkle.

/** @import { GamePage } from "../page.js" */

import { t } from "../../core/i18n.js";

/** @returns {GamePage} */
export const page = () => ({
  name: "10 000",
  blurb: "",
  faces: [1, 1, 1, 5],
  unit: { name: t("Points") },
  options: {
    target: { label: "target" },
    opening: { label: "opening" },
    dice: { label: t("Dice") },
    count: { label: "count", choices: { classic: "classic", farkle: "farkle" } },
  },
  rules: [],
});
