// @ts-check
// While the camera works, the pad is folded to one row and leaves its room to the picture and the sheet.

/** @import { Game } from "../../../core/payloads.js" */

import { app, redraw } from "../../../core/app.js";
import { entered, hasEntry } from "../../../core/entry.js";
import { t } from "../../../core/i18n.js";
import { preferences } from "../../../core/preferences.js";
import { throwsOf } from "../../../sheet/rows.js";
import { h } from "../../../ui/dom.js";
import { button } from "../../../ui/widgets.js";
import { isFilledIn } from "./dice-in-view.js";
import { standOrWhyNot } from "./stand.js";

const READ_IN_A_ROW = 2; // after which keys that were wanted fold away again
const READING = ["waiting", "rolling", "read", "not_sure"];

/** The pad was last wanted on this device when this game had so many moves. */
let wanted = { id: "", moves: 0 };

/** @param {Game} game */
export function padIsFolded(game) {
  if (hasEntry(game) && !isFilledIn(entered(game))) wanted = game;
  if (hasEntry(game) || preferences.get("keypad") || !cameraReads()) return false;
  if (wanted.id !== game.id) return true;
  const latest = game.sheet.flatMap(({ turns }) => turns.flatMap(throwsOf)).slice(-READ_IN_A_ROW);
  return latest.filter(({ by, index }) => by === "camera" && index >= wanted.moves).length === READ_IN_A_ROW;
}

/** Dice are often short for a moment, or kept out of view. The keys are needed only if the throw cannot be counted. */
function cameraReads() {
  const camera = app.table?.camera;
  return camera?.status === "short" ? camera.faces.length === 0 : READING.includes(camera?.status ?? "");
}

/** @param {Game} game */
export function foldedPad(game) {
  function unfold() {
    wanted = game;
    redraw();
  }
  const stand = standOrWhyNot(game);
  return h(".pad.folded", { key: "folded" }, button(t("Tap in dice"), unfold, { icon: "up", class: "quiet" }), stand);
}
