// @ts-check
// The scorecard for the shared picture and for paper: a row for each box, with the dice that filled it.

/** @import { Card, YamsState } from "../../core/payloads.js" */
/** @import { GameIn, Row } from "../page.js" */

import { number, t } from "../../core/i18n.js";
import { boxNames, LOWER, UPPER } from "./boxes.js";

/**
 * @param {GameIn<YamsState>} game with its whole sheet
 * @returns {Row[]}
 */
export function cardRows({ sheet, state: { cards } }) {
  /**
   * @param {string} label
   * @param {(card: Card) => number | null | undefined} points nothing while they are still open
   * @param {string} [box]
   * @returns {Row}
   */
  function row(label, points, box) {
    const cells = cards.map(points).map((written, seat) => {
      const filled = sheet.find(({ result }) => result?.seat === seat && result.box === box)?.result;
      return {
        dice: filled?.best?.hand.faces ?? [],
        note: "",
        change: written == null ? "" : number(written),
        total: "",
      };
    });
    return { label, note: "", isVoid: false, cells };
  }
  const boxRow = (/** @type {string} */ box) => row(boxNames()[box], (card) => card.boxes[box], box);
  return [
    ...UPPER.map(boxRow),
    { ...row(t("Upper boxes"), (card) => card.upper), isSum: true },
    { ...row(t("Bonus"), (card) => card.bonus), note: t("35 from 63") },
    ...LOWER.map(boxRow),
    ...(cards.some((card) => card.extra > 0) ? [row(t("Extra yams"), (card) => card.extra)] : []),
  ];
}
