// @ts-check
// Counts the marked throws, which may be far up the sheet, and leads to the latest.

/** @import { Game, Table } from "../../core/payloads.js" */

import { number, tn } from "../../core/i18n.js";
import { openMove } from "../../correct/move-panel.js";
import { isDoubted, throwsOf } from "../../sheet/rows.js";
import { h } from "../../ui/dom.js";
import { doubt } from "../../ui/pieces.js";

/**
 * @param {Game} game
 * @param {Table} table
 * @param {boolean} hasRemedies the felt already offers those of the last throw
 */
export function toCheck(game, { prompts }, hasRemedies) {
  const onTheFelt = [...prompts.map(({ id }) => id), hasRemedies && game.last_throw?.id];
  const marked = game.sheet
    .filter(({ doubtful }) => doubtful)
    .flatMap(({ turns }) => turns.flatMap(throwsOf))
    .filter((thrown) => isDoubted(thrown) && ![thrown, ...thrown.questions].some(({ id }) => onTheFelt.includes(id)));
  if (marked.length === 0) return null;
  const label = tn("{n} throw to check", "{n} throws to check", marked.length);
  const props = { "aria-label": label, title: label, onclick: () => openMove(game, marked.at(-1)) };
  return h("button.button.to-check", props, doubt(), number(marked.length));
}
