// @ts-check
// The table of points, with both of its columns.

import { number, t } from "../../core/i18n.js";
import { h } from "../../ui/dom.js";
import { dice } from "../../ui/pieces.js";
import { card } from "../../ui/widgets.js";

export const countNames = () => ({ classic: t("Classic"), farkle: "Farkle" });

export const handNames = () => ({
  three_alike: t("Three of a kind"),
  four_alike: t("Four of a kind"),
  five_alike: t("Five of a kind"),
  six_alike: t("Six of a kind"),
  run: t("Run"),
  three_pairs: t("Three pairs"),
  four_and_pair: t("Four of a kind and a pair"),
  two_threes: t("Two threes of a kind"),
});

/** @returns {[name: string, example: string, classic: number, farkle: number][]} */
function rows() {
  const names = handNames();
  return [
    ["", "1", 100, 100],
    ["", "5", 50, 50],
    [names.three_alike, "111", 1000, 300],
    ["", "222", 200, 200],
    ["", "666", 600, 600],
    [names.four_alike, "3333", 600, 1000],
    [names.five_alike, "33333", 1200, 2000],
    [names.six_alike, "333333", 2400, 3000],
    [names.run, "123456", 1500, 1500],
    [names.three_pairs, "224466", 1500, 1500],
    [names.four_and_pair, "444422", 800, 1500],
    [names.two_threes, "222333", 500, 2500],
  ];
}

export function pointsTable() {
  const heads = Object.values(countNames()).map((name) => h("th.label", { scope: "col" }, name));
  const body = rows().map(([name, example, ...points]) =>
    h(
      "tr",
      h("th", { scope: "row" }, name && h("span", name), dice([...example].map(Number))),
      points.map((each) => h("td", number(each))),
    ),
  );
  return card(
    t("Table of points"),
    h("table.points-table", h("thead", h("tr", h("td"), heads)), h("tbody", body)),
    h(
      "p.hint",
      t(
        "Three of a kind other than ones scores 100 times the face. In the classic table, each further die doubles its three. With five dice, 1 to 5 and 2 to 6 are runs.",
      ),
    ),
  );
}
