// The table with no game on it.

import { app } from "../../core/app.js";
import { startDemo } from "../../games/starting.js";
import { phoneFault } from "../../parts/camera/phone-faults.js";
import { faultName } from "../../parts/camera/faults.js";
import { h } from "../../ui/dom.js";
import { t } from "../../core/i18n.js";
import { button, link } from "../../ui/widgets.js";
import { tryDice } from "./try-dice.js";

export function welcome() {
  const { fault } = app.table.camera;
  const chosen = app.table.camera.chosen || app.session.guest;
  const greeting = h(
    ".greeting",
    h("h1", t("You throw. zanzi keeps the score.")),
    fault && fault !== "resting" && chosen
      ? h("p", h("b", faultName(fault) ?? t("No camera")), ". ", t("Every game can be played by tapping in the dice."))
      : h("p", t("Let a camera read the dice, or tap them in.")),
    h(
      ".row",
      !chosen && link(t("Set up the camera"), "#/camera/pick", { class: "primary large" }),
      link(t("New game"), "#/new", { class: chosen && "primary large" }),
      chosen && phoneFault(fault) && link(t("Set up the camera"), "#/camera"),
      button(t("Watch the demo"), startDemo, { icon: "play" }),
    ),
  );
  return h(
    ".page.front",
    { key: "welcome" },
    h(".felt.welcome", greeting, tryDice()),
    h(
      ".row.elsewhere",
      link(t("Rules"), "#/rules", { icon: "book" }),
      link(t("Camera"), "#/camera", { icon: "camera" }),
      !app.session.guest && link(t("Add a device"), "#/invite", { icon: "join" }),
    ),
  );
}
