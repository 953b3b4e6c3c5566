// @ts-check
// The shape of every pad: the tray with the main button beside it, and the keys under both. Each keeps its place from
// one move to the next, so that a second tap on one never lands on another.

import { h } from "./dom.js";

const MOST_BESIDE = 3; // dice in a phone's tray that leave room for the main button

/**
 * @typedef {object} Parts
 * @property {unknown} tray what has been entered, with the key that takes it back
 * @property {unknown} keys
 * @property {unknown} [main] the one main button
 * @property {unknown} [hint] It has no line of its own: it stands in for the main button, or else for the keys.
 * @property {boolean} [keysRest] whether the hint stands in for the keys in any case
 * @property {number} [dice] how many the tray holds
 */

/**
 * @param {Parts} parts
 * @param {Record<string, unknown>} [props]
 */
export function keypad({ tray, keys, main, hint, keysRest, dice = 0 }, props = {}) {
  const said = hint && h("p.hint", hint);
  return h(
    ".pad.keypad",
    { ...props, class: [props.class, dice > MOST_BESIDE && "many"].flat() },
    h(".tray.line", tray),
    h(".main", main || (!keysRest && said)),
    h(".keys", keys, (main || keysRest) && said),
  );
}
