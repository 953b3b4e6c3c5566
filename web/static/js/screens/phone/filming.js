// @ts-check
// The page of a phone that is the table's camera: its picture with the dice marked, and what to do about it.

/** @import { PhoneAnswer } from "../../core/payloads.js" */

import { keepAwake } from "../../core/awake.js";
import { t } from "../../core/i18n.js";
import { adviceName } from "../../parts/camera/advice.js";
import { h, render } from "../../ui/dom.js";
import { drawMarks } from "../../ui/marked-picture.js";
import { chips } from "../../ui/widgets.js";
import { Lens } from "./lens.js";
import { Sender } from "./sender.js";

const TICK_MS = 250;
const REPORT_EVERY_MS = 700;
const LOST_MS = 3000;
/** @type {Record<string, string | undefined>} */
const TROUBLES = {
  asking: "phone_denied",
  refused: "phone_denied",
  missing: "phone_interrupted",
  interrupted: "phone_interrupted",
};

/** @type {PhoneAnswer | null} */
let answer = null;
let outOfDate = false;

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
render(main, h(".filming.middle", h(".preview", h("video", { playsinline: true }), h("canvas")), h(".words")));
const video = /** @type {HTMLVideoElement} */ (main.querySelector("video"));
const canvas = /** @type {HTMLCanvasElement} */ (main.querySelector("canvas"));
video.muted = true;

const sender = new Sender((newest) => {
  if (newest === "out_of_date") outOfDate = true;
  else answer = newest;
  markTheDice();
});
const lens = new Lens(video, (takenAt) => sender.frame(video, takenAt));

function takeOver() {
  sender.takeOver();
  sender.report();
}

/** @returns {[title: string, text: string, control?: object]} */
function situation() {
  const retry = h("button.button.primary", { onclick: () => lens.open() }, t("Try again"));
  if (outOfDate) return [t("That QR code is out of date."), t("Scan the QR code in zanzi's camera settings.")];
  if (isLost()) return [t("Connecting"), t("zanzi does not answer. Check the Wi-Fi and the computer that runs it.")];
  if (answer?.role === "unwanted") return [t("The table uses another camera"), t("This phone is not filming.")];
  if (answer?.role === "resting") {
    return [t("Resting"), t("This phone films again when a game starts or someone opens zanzi's page.")];
  }
  if (answer?.role === "replaced") {
    const back = h("button.button.primary", { onclick: takeOver }, t("Use this phone as the camera"));
    return [t("Another phone took over"), t("This phone is not filming."), back];
  }
  switch (lens.state) {
    case "filming":
      return [t("This phone is the camera"), t("Keep this page open, and plug the phone in for a long evening.")];
    case "asking":
      return [t("Allow the camera."), ""];
    case "refused":
      return [t("Access denied"), t("Allow the camera for this page, in the menu beside its address."), retry];
    case "missing":
      return [t("No camera"), t("This browser offers no camera. Open the link in Safari or Chrome."), retry];
    case "interrupted":
      return [t("Phone interrupted"), t("End the call, or close the app that is using the phone's camera."), retry];
    default:
      return [t("Connecting"), ""];
  }
}

const isLost = () => performance.now() - sender.answeredAt > LOST_MS;
const isSeen = () => lens.state === "filming" && !isLost();

/** @param {string} id */
function chooseLens(id) {
  if (id === lens.chosen) return;
  sender.report("phone_interrupted"); // so that the two views are not compared
  lens.choose(id);
}

function lenses() {
  if (lens.choices.length < 2 || lens.state === "off") return null;
  const options = lens.choices.map((id, index) => [id, t("Lens {number}", { number: index + 1 })]);
  return h(
    ".lenses",
    h("p.hint", t("If the dice look blurred or far away, try another lens.")),
    chips(t("Lens"), options, lens.chosen, chooseLens),
  );
}

function draw() {
  const [title, text, control] = situation();
  const forThisPhone = answer?.advice.filter((each) => each !== "phone_replaced") ?? []; // it is the other phone
  const advice = answer?.black ? [t("Picture black")] : forThisPhone.map(adviceName);
  main.dataset.seen = String(isSeen());
  render(
    main.querySelector(".words"),
    h("div", { role: "status" }, h("h1", title), h("p", text), isSeen() && advice.map((each) => h("p.callout", each))),
    control,
    lenses(),
  );
}

function markTheDice() {
  const pen = canvas.getContext("2d");
  if (!pen || !video.videoWidth) return;
  // Writing its size also clears it.
  Object.assign(canvas, { width: 640, height: Math.round((640 * video.videoHeight) / video.videoWidth) });
  drawMarks(pen, answer?.marks ?? [], 18);
}

function tick() {
  lens.keep(answer?.role === "camera" && !outOfDate);
  keepAwake(!outOfDate && answer?.role !== "unwanted");
  if (!outOfDate && !document.hidden && performance.now() - sender.sentAt > REPORT_EVERY_MS) {
    sender.report(TROUBLES[lens.state]);
  }
  draw();
}

document.addEventListener("visibilitychange", () => {
  if (document.hidden) {
    sender.report("phone_locked");
  } else {
    sender.answeredAt = performance.now();
    lens.resume();
  }
});
setInterval(tick, TICK_MS);
tick();
