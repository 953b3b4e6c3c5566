// @ts-check
// In the pad's place once the game is over: the evening's tally, and the rematch.

/** @import { Game, Wins } from "../../core/payloads.js" */

import { t } from "../../core/i18n.js";
import { h } from "../../ui/dom.js";
import { tally } from "../../ui/tally.js";
import { button, link } from "../../ui/widgets.js";

const BIG = { class: "primary big" };

/**
 * @param {Game} game
 * @param {Wins} evening
 */
export function afterGame({ id, demo }, evening) {
  const again = demo ? link(t("New game"), "#/new", BIG) : link(t("Rematch"), "#/new/rematch", BIG);
  const review = link(t("Review"), `#/game/${id}`, { icon: "chart" });
  const share = async () => (await import("../../parts/sharing/share.js")).openShare(id);
  return h(
    ".after.column",
    h(".row", review, button(t("Share"), share, { icon: "upload" }), again),
    evening.games > 0 && h(".framed", { tabindex: 0 }, tally(evening)),
  );
}
