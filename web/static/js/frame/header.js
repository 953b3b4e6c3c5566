// The bar at the top of every screen.

import { changeSettings, redo, undo } from "../core/actions.js";
import { app } from "../core/app.js";
import { cameraStatus } from "../parts/camera/status.js";
import { h } from "../ui/dom.js";
import { t } from "../core/i18n.js";
import { openMenu } from "./menu.js";
import { die, withFacesOf } from "../ui/pieces.js";
import { iconButton, link } from "../ui/widgets.js";

export function header(atTable, inSetUpView) {
  const logo = h("span.logo.line", withFacesOf(null, () => die(1)), "zanzi");
  if (!app.table) return h(".bar.line", logo);
  const { game, camera, settings } = app.table;
  return h(
    ".bar.line",
    { class: (inSetUpView || (atTable && game)) && "busy" },
    atTable ? logo : link(t("Table"), "#/", { icon: "back" }),
    h(".spring"),
    cameraStatus(camera),
    inSetUpView && pauseButton(camera, settings),
    atTable && game && [pauseButton(camera, settings), historyButtons(game)],
    atTable && game && link(t("New game"), "#/new", { icon: "add", class: "new-game" }),
    iconButton("menu", t("Menu"), openMenu, { key: "menu" }),
  );
}

function pauseButton(camera, { paused }) {
  if (["no_camera", "unused"].includes(camera.status) && !paused) return null;
  const label = paused ? t("Let the camera score") : t("Pause the camera");
  return iconButton(paused ? "play" : "pause", label, () => changeSettings({ paused: !paused }));
}

function historyButtons(game) {
  return [
    iconButton("undo", t("Undo"), () => undo(game), { "aria-disabled": !game.can_undo }),
    iconButton("redo", t("Redo"), () => redo(game), { "aria-disabled": !game.can_redo }),
  ];
}
