// @ts-check
// The keys of a plain sheet: whose amount it is, its digits, and plus or minus to write it down.

/** @import { PlainSheetState } from "../../core/payloads.js" */
/** @import { GameIn, Pad } from "../page.js" */
/** @typedef {GameIn<PlainSheetState>} Game */

import { redraw } from "../../core/app.js";
import { number, t } from "../../core/i18n.js";
import { h } from "../../ui/dom.js";
import { nameTag, narrowNameTag } from "../../ui/name-tags.js";
import { die } from "../../ui/pieces.js";
import { button, chips, iconButton } from "../../ui/widgets.js";
import { chooseScorer, clear, enter, enterTyped, eraseDigit, playing, scorer, typeDigit, typed } from "./entry.js";

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];

/** The keys for dice were asked for at this moment, and are put away by the next move. */
let tappingDice = "";

/** @param {Game} game */
const moment = ({ id, version }) => `${id}/${version}`;

/** @param {Game} game */
const wantsDice = (game) => game.state.draw !== null || tappingDice === moment(game);

/** @param {string} wanted */
function tapDiceAt(wanted) {
  tappingDice = wanted;
  redraw();
}

/**
 * @param {Game} game
 * @param {Pad} pad
 */
export function controls(game, pad) {
  if (wantsDice(game)) return [pad(game), !game.state.draw && button(t("Back to the points"), () => tapDiceAt(""))];
  const seats = playing(game).map((seat) => [seat, narrowNameTag(game, seat)]);
  const digits = DIGITS.map((digit) => button(digit, () => typeDigit(game, digit), { class: "digit" }));
  return h(
    ".points-pad",
    { key: "points", "--across": seats.length > 4 ? Math.ceil(seats.length / 2) : seats.length },
    seats.length > 1 &&
      chips(t("Who scores"), seats, scorer(game), (/** @type {number} */ seat) => chooseScorer(game, seat)),
    h(".amount-line.line", diceKey(game), sumKey(game) || readout(game)),
    h(".digit-keys", { role: "group", "aria-label": t("Amount") }, digits),
    signKey(game, -1),
    signKey(game, 1),
  );
}

/** @param {Game} game */
function diceKey(game) {
  const props = { "aria-label": t("Tap in dice"), title: t("Tap in dice"), class: "dice-key" };
  return game.state.dice > 0 && button(die(5), () => tapDiceAt(moment(game)), props);
}

/** @param {Game} game */
function sumKey(game) {
  const { sum } = game.state;
  if (sum === null || typed(game) !== null) return null;
  const props = { key: "sum", class: "primary sum-key", "data-about": game.last_throw?.id, "data-once": true };
  return button(t("Enter {sum}", { sum }), () => enter(game, sum), props);
}

/** @param {Game} game */
function readout(game) {
  const amount = typed(game);
  return h(
    ".readout.line",
    { key: "readout" },
    nameTag(game, scorer(game)),
    h(
      "output",
      { "aria-label": t("Amount"), class: amount === null && "empty" },
      amount === null ? "…" : number(amount),
    ),
    iconButton("erase", t("Erase"), () => eraseDigit(game), { disabled: amount === null }),
  );
}

/**
 * @param {Game} game
 * @param {1 | -1} sign
 */
function signKey(game, sign) {
  const [symbol, label, look] = sign > 0 ? ["+", t("Add"), "primary plus"] : ["−", t("Subtract"), "minus"];
  return button(symbol, () => enterTyped(game, sign), {
    class: look,
    "aria-label": label,
    disabled: typed(game) === null,
  });
}

/**
 * @param {Game} game
 * @param {string} key
 */
export function keyAction(game, key) {
  if (wantsDice(game) || game.state.finished) return null;
  if (/^\d$/.test(key)) return () => typeDigit(game, Number(key));
  const { sum } = game.state;
  /** @type {Record<string, () => unknown>} */
  const actions = {
    "+": () => enterTyped(game, 1),
    "-": () => enterTyped(game, -1),
    Enter: () => (typed(game) === null && sum !== null ? enter(game, sum) : enterTyped(game, 1)),
    Backspace: () => eraseDigit(game),
    Escape: () => clear(game),
  };
  return actions[key];
}
