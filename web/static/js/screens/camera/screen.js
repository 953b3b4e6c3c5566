// Setting up the camera: its picture, what is wrong with it, and which one to use.

import { app } from "../../core/app.js";
import { h } from "../../ui/dom.js";
import { t } from "../../core/i18n.js";
import { card, link, page } from "../../ui/widgets.js";
import { setAiming } from "../../parts/camera/aiming.js";
import { emblemCard } from "./emblem.js";
import { enterStep, guide, STEPS } from "./guide.js";
import { outlineControls, setCorners } from "./outline.js";
import { forgetLinks } from "./phone-code.js";
import { listCameras, sources, streamAddress } from "./sources.js";
import { rotateButton, viewfinder } from "./viewfinder.js";

export function enter() {
  setCorners(null);
  listCameras();
  forgetLinks();
  enterStep();
  if (!app.table.camera.rendered) setAiming(true); // nobody aims the demo's clip
}

export const leave = () => setAiming(false);

export function view(step) {
  const { camera } = app.table;
  if (STEPS.includes(step)) return guide(step, camera);
  return page(
    t("Camera"),
    h(
      ".columns",
      viewfinder(camera),
      h(
        ".stack",
        !camera.fault &&
          card(
            t("The track"),
            h("p", t("Point the camera down at the track, in even light. Each die should get a mark.")),
            h(".row", rotateButton(camera)),
            outlineControls(camera.outline),
          ),
        sources(camera, streamAddress(camera)),
        !camera.fault && emblemCard(camera.emblem),
        h(".row", link(t("Set up step by step"), "#/camera/pick", { class: "quiet" })),
      ),
    ),
  );
}
