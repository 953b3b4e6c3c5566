// @ts-check
// The boxes of a Yams card, and the keys that choose one.

/** @import { YamsState } from "../../core/payloads.js" */
/** @import { GameIn } from "../page.js" */

import { app } from "../../core/app.js";
import { hasEntry } from "../../core/entry.js";
import { number, t, tn } from "../../core/i18n.js";
import { h } from "../../ui/dom.js";
import { die } from "../../ui/pieces.js";

export const UPPER = ["ones", "twos", "threes", "fours", "fives", "sixes"];
export const LOWER = ["three_of_a_kind", "four_of_a_kind", "full", "small_run", "large_run", "yams", "chance"];

/** @returns {Record<string, string>} */
export const boxNames = () => ({
  ones: t("Ones"),
  twos: t("Twos"),
  threes: t("Threes"),
  fours: t("Fours"),
  fives: t("Fives"),
  sixes: t("Sixes"),
  three_of_a_kind: t("Three of a kind"),
  four_of_a_kind: t("Four of a kind"),
  full: t("Full house"),
  small_run: t("Small run"),
  large_run: t("Large run"),
  yams: t("Yams"),
  chance: t("Chance"),
});

/** @param {number} points */
export const inPoints = (points) => tn("{n} point", "{n} points", points);

/** @param {string} box */
export const boxDie = (box) => UPPER.includes(box) && die(UPPER.indexOf(box) + 1);

/**
 * No throw is left, or the next player has already thrown.
 * @param {GameIn<YamsState>} game
 */
export const boxIsDue = ({ state }) =>
  state.turn !== null && (state.throws_left === 0 || Boolean(app.table?.waiting.length));

/**
 * While a rethrow is on the pad or on its way, a box would score the dice from before it.
 * @param {GameIn<YamsState>} game
 */
export const boxesWait = (game) => "answer" in game || (!boxIsDue(game) && hasEntry(game));

/**
 * Each box always has the same place, so that a thumb learns it.
 * @param {Record<string, number>} offers the boxes that may be chosen, with their points
 * @param {(box: string) => void} choose
 * @param {string} [chosen]
 */
export function boxKeys(offers, choose, chosen) {
  const names = boxNames();
  /** @param {string} box */
  const key = (box) =>
    h(
      "button.box-key.apart",
      {
        type: "button",
        disabled: !(box in offers),
        class: !chosen && offers[box] > 0 && "gains",
        "aria-label": box in offers ? `${names[box]}: ${inPoints(offers[box])}` : names[box],
        "aria-pressed": chosen ? box === chosen : null,
        "data-wary": !chosen,
        onclick: () => choose(box),
      },
      boxDie(box) || h("span", names[box]),
      h("b", box in offers ? number(offers[box]) : "–"),
    );
  return h(".box-keys", { role: "group", "aria-label": t("Boxes") }, UPPER.map(key), LOWER.map(key));
}
