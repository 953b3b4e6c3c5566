// @ts-check
// What a stand would bring, and the count before the table stands by itself. The server keeps the time that matters.

/** @import { Game, Table } from "../../core/payloads.js" */

import { stopCount } from "../../core/actions.js";
import { redraw } from "../../core/app.js";
import { t } from "../../core/i18n.js";
import { playerUp } from "../../core/players.js";
import { pageOf } from "../../games/index.js";
import { h } from "../../ui/dom.js";
import { button } from "../../ui/widgets.js";
import { whatWouldFollow } from "../../words/decisions.js";
import { resultLines } from "../../words/results.js";

/** @typedef {NonNullable<Table["countdown"]>} Countdown */

/** @type {{countdown: Countdown, ends: number} | null} */
let running = null;
let tick = 0;

/**
 * Whole seconds, with a redraw due when they next change.
 * @param {Countdown} countdown
 */
function secondsLeft(countdown) {
  if (running?.countdown !== countdown) running = { countdown, ends: performance.now() + countdown.left * 1000 };
  const left = running.ends - performance.now();
  clearTimeout(tick);
  if (left > 1000) tick = setTimeout(redraw, left % 1000 || 1000);
  return Math.max(1, Math.ceil(left / 1000));
}

/** @param {Countdown} countdown */
function dial(countdown) {
  const left = secondsLeft(countdown);
  const ring = { cx: 12, cy: 12, r: 10.5, pathLength: countdown.seconds, "stroke-dasharray": `${left} 99` };
  return h(
    "span.dial.middle",
    { role: "timer" },
    h("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, h("circle", ring)),
    h("b", left),
  );
}

/**
 * Whether a stand would only score the points that its button names.
 * @param {Game} game
 * @param {NonNullable<Game["if_stands"]>} ifStands
 */
const isOnTheButton = (game, { result, finished }) =>
  pageOf(game.game).standsOn && !finished && resultLines(game, result).length === 1;

/**
 * @param {Game} game
 * @param {Countdown | null} countdown
 */
export function ifStands(game, countdown) {
  if (!game.if_stands) return null;
  const preview = whatWouldFollow(game, game.if_stands);
  if (!countdown || countdown.id !== game.last_throw?.id)
    return !isOnTheButton(game, game.if_stands) && h("p.if-stands.clamped", preview);
  return h(
    ".banner.told.countdown",
    { key: "countdown", "data-about": countdown.id },
    dial(countdown),
    h("p", h("b", t("zanzi is about to stand for {name}.", { name: playerUp(game) })), " ", h("span.clamped", preview)),
    button(t("Not yet"), () => stopCount(game)),
  );
}
