// @ts-check
// Throws that came before the call, the stake or the box, and wait for it.

/** @import { Game, Table } from "../payloads.js" */

import { countWaiting, discard } from "../actions.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { dice } from "../pieces.js";
import { button } from "../widgets.js";
import { waitingLine } from "../words/decisions.js";
import { playerUp } from "../words/players.js";

/**
 * @param {Game} game
 * @param {Table["waiting"]} waiting
 */
export function waitingBanner(game, waiting) {
  if (waiting.length === 0) return null;
  const throws = waiting.map(({ id, faces }) =>
    button([dice(faces), " ", t("Discard")], () => discard(game, id), {
      key: id,
      "data-about": id,
      "data-wary": true, // the next one moves up into its place
    }),
  );
  const again =
    game.state.legal.includes("throw") &&
    button(t("No, {name} again", { name: playerUp(game) }), () => countWaiting(game), { "data-wary": true });
  return h(
    ".banner.told.waiting",
    { key: "waiting" },
    h("p", waitingLine(waiting.length)),
    h(".row", h(".waiting-throws", throws), again),
  );
}
