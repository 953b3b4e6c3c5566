// @ts-check
// The one-tap answers for a last throw that is in doubt. Any other repair is in the throw's panel.

/** @import { Game, Table } from "../../core/payloads.js" */

import { markLooked } from "../../core/actions.js";
import { t } from "../../core/i18n.js";
import { removeMove } from "../../correct/repair.js";
import { isDoubted } from "../../parts/felt/last-throw.js";
import { h } from "../../ui/dom.js";
import { crop, doubt } from "../../ui/pieces.js";
import { button } from "../../ui/widgets.js";

/**
 * A question has their place while it is asked.
 * @param {Game} game
 * @param {Table} table
 */
export function remedies(game, { prompts }) {
  const thrown = game.last_throw;
  if (!thrown || prompts.length > 0) return null;
  const doubted = thrown.dice.filter((seen) => isDoubted(thrown, seen));
  const mayBeNoThrow = thrown.doubts.includes("thrown");
  if (doubted.length === 0 && !mayBeNoThrow) return null;
  const inDoubt = doubted.length > 0 ? doubted.map(crop) : doubt();
  return h(
    ".remedies.line",
    { "data-about": thrown.id },
    h("button.button.verify", { onclick: () => markLooked(game, thrown) }, inDoubt, t("Looks right")),
    mayBeNoThrow && button(t("Remove this throw"), () => removeMove(game, thrown), { icon: "trash" }),
  );
}
