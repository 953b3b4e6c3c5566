// @ts-check
// The first run, step by step: pick a camera, place it, try a throw, add a tablet.

/** @import { Camera } from "../../core/payloads.js" */

import { go, redraw } from "../../core/app.js";
import { t, tn } from "../../core/i18n.js";
import { marksInView } from "../../parts/camera/live-picture.js";
import { shortOfDice } from "../../parts/camera/status.js";
import { deviceList } from "../../parts/devices/list.js";
import { h } from "../../ui/dom.js";
import { askForCodes, codes } from "../../ui/invitation.js";
import { dice } from "../../ui/pieces.js";
import { button, card, link } from "../../ui/widgets.js";
import { keepSource, sources } from "./sources.js";
import { rotateButton, viewfinder } from "./viewfinder.js";

export const STEPS = ["pick", "place", "throw", "tablet"];

/** The reading that the players have called wrong. It is not asked about again while those dice lie there. */
let denied = "";

export function enterStep() {
  denied = "";
  scrollTo(0, 0);
  document.querySelector("main")?.focus({ preventScroll: true }); // the button that led here is gone
  askForCodes();
}

/** @param {string} step */
const address = (step) => `#/camera/${step}`;

/** @param {Camera} camera */
function pick(camera) {
  const next = () => {
    keepSource(camera);
    go("camera/place");
  };
  const onward = !camera.fault && button(t("Use this camera"), next, { class: "primary large" });
  const others = h(".row", link(t("Other cameras"), "#/camera", { class: "quiet" }));
  return h(".columns", viewfinder(camera), h(".stack", onward, sources(camera, others)));
}

/** @param {Camera} camera */
function place(camera) {
  const ways = [
    ["books", t("A phone flat on a pile of books, with its lens over the edge")],
    ["mug", t("A phone tilted on a box, with a mug to lean on")],
    ["laptop", t("A laptop on a box, with its lid tilted towards the dice")],
  ];
  const drawing = (/** @type {string[]} */ [name, words]) =>
    h("figure", h("img", { src: `/static/drawings/${name}.svg`, alt: "" }), h("figcaption", words));
  return h(
    ".columns.even",
    viewfinder(camera),
    h(
      ".stack",
      card(
        t("Look down at the dice, from about 40 cm"),
        h(".ways", ways.map(drawing)),
        h("p", t("Leave room around the track, so that hands are seen coming.")),
        h(".row", rotateButton(camera)),
      ),
      link(t("Continue"), address("throw"), { class: "primary large" }),
    ),
  );
}

/** @param {Camera} camera */
function reading({ expected, fault }) {
  const faces = (fault ? [] : marksInView()).map(({ face }) => face).sort((a, b) => b - a);
  const ask = tn("Throw {n} die onto the track.", "Throw {n} dice onto the track.", expected);
  if (faces.length < expected) return [h("h2", ask), faces.length > 0 && h("p", shortOfDice(faces.length, expected))];
  if (denied === faces.join()) return [h("h2", t("Throw again."))];
  const deny = () => {
    denied = faces.join();
    redraw();
  };
  return [
    dice(faces),
    h("h2", t("They read {faces}. Is that right?", { faces: faces.join(" ") })),
    h(".row", link(t("Yes"), address("tablet"), { class: "primary large" }), button(t("No"), deny, { class: "large" })),
  ];
}

/** @param {Camera} camera */
function tryAThrow(camera) {
  const tips = [
    t("Bring the camera closer, and more above the dice."),
    t("Light the track from one side, so that the dice do not shine."),
    t("Throw on a plain cloth of another colour than the dice."),
  ];
  const listed = tips.map((tip) => h("li", tip));
  return h(
    ".columns",
    viewfinder(camera),
    h(
      ".stack",
      h(".felt.poster.trial", { role: "status" }, reading(camera)),
      denied && card(t("What helps"), h("ul.tips", listed)),
      h(".row", link(t("Skip"), address("tablet"), { class: "quiet" })),
    ),
  );
}

function addATablet() {
  return h(
    ".stack",
    h("p", t("Optional: a tablet or another phone can show the score at the table.")),
    codes(),
    deviceList(),
    h(".row", link(t("New game"), "#/new", { class: "primary large" })),
  );
}

/**
 * @param {string} step
 * @param {Camera} camera
 */
export function guide(step, camera) {
  const titles = [t("Pick a camera"), t("Place it"), t("Try a throw"), t("Add a tablet")];
  const at = STEPS.indexOf(step);
  const marker = (/** @type {string} */ title, /** @type {number} */ index) =>
    h(
      "li",
      h(
        "a.middle",
        { href: address(STEPS[index]), "aria-label": title, "aria-current": index === at && "step" },
        index + 1,
      ),
    );
  return h(
    ".page.guide",
    h(".row.apart", h("h1", titles[at]), h("ol.progress", titles.map(marker))),
    [pick, place, tryAThrow, addATablet][at](camera),
  );
}
