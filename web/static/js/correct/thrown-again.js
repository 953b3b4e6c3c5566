// @ts-check
// A tap on a large die may mean that it was thrown again. Entered as a correction, that would not use up a throw.

/** @import { Game, Throw } from "../core/payloads.js" */

import { enterAt, lying, PICKED_UP } from "../core/entry.js";
import { t } from "../core/i18n.js";
import { closeDialog } from "../ui/dialog.js";
import { button } from "../ui/widgets.js";

/**
 * Offered where the players tap their throws in, and can still throw this die again.
 * @param {Game} game
 * @param {Throw} move
 * @param {number} place of the die that was tapped, or -1
 */
export function thrownAgain(game, move, place) {
  const canBeThrown = move.id === game.last_throw?.id && lying(game) && game.state.legal.includes("throw");
  if (place < 0 || move.by === "camera" || !canBeThrown) return null;
  function pickUp() {
    enterAt(game, place, PICKED_UP);
    closeDialog();
  }
  return button(t("This die was thrown again"), pickUp, { class: "primary" });
}
