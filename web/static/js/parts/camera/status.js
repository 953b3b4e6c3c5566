// What the camera is doing, in a word or two.

import { h } from "../../ui/dom.js";
import { t, tn } from "../../core/i18n.js";
import { icon } from "../../ui/pieces.js";
import { adviceName } from "./advice.js";
import { faultName } from "./faults.js";

export const shortOfDice = (seen, expected) => tn("{seen} of {n} die", "{seen} of {n} dice", expected, { seen });

function statusWord({ status, seen, expected }) {
  const words = {
    waiting: t("Waiting"),
    rolling: t("Rolling"),
    short: shortOfDice(seen, expected),
    read: t("Read"),
    not_sure: t("Not sure"),
    paused: t("Paused"),
    aiming: t("Aiming"),
    unused: t("Not needed"),
    no_camera: t("No camera"),
  };
  return words[status];
}

export function cameraStatus(camera) {
  const demoIsOver = camera.rendered && camera.fault;
  const detail = !demoIsOver && (faultName(camera.fault) ?? adviceName(camera.advice[0]));
  const icons = { no_camera: "no-camera", paused: "pause" };
  return h(
    "a.camera-status.line",
    { href: "#/camera", "data-status": camera.status, title: t("Camera") },
    icon((!demoIsOver && icons[camera.status]) || "camera"),
    h("span", h("b", demoIsOver ? t("Demo") : statusWord(camera)), detail && h("small", detail)),
  );
}
