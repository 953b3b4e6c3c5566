// @ts-check
// In the pad's place once the demo is over: what to do next.

/** @import { Game, Table } from "../../core/payloads.js" */

import { app } from "../../core/app.js";
import { t } from "../../core/i18n.js";
import { startDemo } from "../../games/starting.js";
import { h } from "../../ui/dom.js";
import { button, link } from "../../ui/widgets.js";

/**
 * A restart, or a choice of camera, also ends its footage.
 * @param {Game} game
 * @param {Table} table
 */
export const demoIsOver = (game, { camera }) =>
  game.demo && (game.state.finished || !camera.rendered || camera.fault !== null);

/** @param {Table} table */
export function demoEnd({ camera }) {
  const needsCamera = !camera.chosen && !app.session?.guest;
  return h(
    ".demo-end.column.framed",
    h("h2", t("That was the demo. Now try your own dice.")),
    h(
      ".row",
      needsCamera && link(t("Set up the camera"), "#/camera/pick", { class: "primary", icon: "camera" }),
      link(t("New game"), "#/new", { class: !needsCamera && "primary", icon: "add" }),
      button(t("Watch again"), startDemo, { icon: "play" }),
    ),
  );
}
