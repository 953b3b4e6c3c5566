// @ts-check
// The camera's picture with its advice, or else why there is none.

/** @import { Camera } from "../payloads.js" */

import { orNotify, post } from "../api.js";
import { app } from "../app.js";
import { watchDemo } from "../demo.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { icon } from "../pieces.js";
import { button, link } from "../widgets.js";
import { adviceName } from "./advice.js";
import { outlineOverlay } from "./outline.js";
import { phonePoster } from "./phone.js";
import { livePicture } from "./picture.js";
import { faultName } from "./status.js";
import { certificateOffer, streamRemedy } from "./stream.js";

/** @param {string} fault */
export function remedy(fault) {
  /** @type {Record<string, string>} */
  const remedies = {
    unplugged: t("Check the cable. On a Mac you may have to restart zanzi."),
    frozen: t("The picture has stopped changing. zanzi keeps trying to reconnect."),
    black: t("Take off the lens cover, or switch on a light."),
    busy: t("Close the other program that is using the camera."),
    denied: t("Allow camera access in the computer's privacy settings."),
  };
  return remedies[fault] ?? streamRemedy(fault);
}

/** @param {string} fault */
function noPicture(fault) {
  return h(
    ".felt.poster",
    icon("no-camera"),
    h("h2", faultName(fault) ?? t("No camera")),
    h("p", remedy(fault)),
    certificateOffer({ fault }),
    h("p", t("Every game can be played by tapping in the dice.")),
    h(
      ".row",
      link(t("Play by tap"), app.table?.game ? "#/" : "#/new"),
      button(t("Watch the demo"), watchDemo, { icon: "play" }),
    ),
  );
}

/** @param {Camera} camera */
export function viewfinder(camera) {
  if (camera.fault) return phonePoster(camera) ?? noPicture(camera.fault);
  return h(
    "div",
    h(".viewfinder", { class: camera.tall && "tall" }, livePicture(80), outlineOverlay(camera.outline)),
    camera.rendered && h("p.callout", t("Demo: rendered footage, not a real camera")),
    h(
      "div",
      { role: "status" },
      camera.advice.map((advice) => h("p.callout.advice", adviceName(advice))),
    ),
  );
}

/** @param {Camera} camera */
export function rotateButton({ rotation, fault }) {
  if (rotation === null || fault) return false;
  const rotate = () => orNotify(post("/ui/camera/rotation", { quarters: (rotation + 1) % 4 }));
  return button(t("Turn the picture"), rotate, { icon: "redo" });
}
