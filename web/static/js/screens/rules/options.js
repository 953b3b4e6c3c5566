// @ts-check
// The value of each of a game's options, since its rules tell of all the ways to play it.

/** @import { Option } from "../../core/payloads.js" */

import { catalogued } from "../../core/app.js";
import { number, t } from "../../core/i18n.js";
import { pageOf } from "../../games/index.js";
import { h } from "../../ui/dom.js";
import { card } from "../../ui/widgets.js";

/**
 * @param {string} id
 * @param {Option} option
 * @param {unknown} given as it was typed, if it comes from the set-up screen
 */
function line(id, option, given) {
  const { label, choices, optional } = pageOf(id).options[option.name];
  const value = (given ?? "") === "" ? option.default : given;
  if (value === null) return null;
  const said = choices?.[String(value)] ?? inWords(value);
  return h("div.apart", h("dt", optional?.label ?? label), h("dd", said));
}

/** @param {unknown} value */
function inWords(value) {
  if (typeof value === "boolean") return value ? t("Yes") : t("No");
  return typeof value === "number" ? number(value) : value;
}

/**
 * @param {string} id
 * @param {Record<string, unknown>} options
 * @param {boolean} areInPlay
 */
export function optionsCard(id, options, areInPlay) {
  const lines = catalogued(id)?.options.map((option) => line(id, option, options[option.name])) ?? [];
  return lines.some(Boolean) && card(areInPlay ? t("Options in play") : t("Options"), h("dl.chosen-options", lines));
}
