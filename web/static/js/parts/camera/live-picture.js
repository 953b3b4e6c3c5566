// The live picture with its dice marked. Single JPEGs are polled, since Safari has often broken MJPEG.

import { redraw } from "../../core/app.js";
import { h } from "../../ui/dom.js";
import { t } from "../../core/i18n.js";
import { decoded, paint, roomIn } from "../../ui/marked-picture.js";

const RETRY_MS = 1000;
const PATIENCE_MS = 10_000;
let polling = false;
let inView = [];

/** The dice that are marked in the live picture. */
export const marksInView = () => inView;

function setInView(marks) {
  const faces = (each) => each.map(({ face }) => face).join();
  if (faces(marks) !== faces(inView)) redraw();
  inView = marks;
}

/** A canvas that is repainted for as long as it is on the page, with a pause between pictures. `cut` to the track. */
export function livePicture(pauseMs, cut) {
  if (!polling) setTimeout(poll);
  polling = true;
  return h("canvas.live", { class: cut && "cut", role: "img", "aria-label": t("What the camera sees"), "data-pause": pauseMs });
}

async function poll() {
  const canvas = document.querySelector("canvas.live");
  polling = canvas !== null;
  if (!polling) return setInView([]);
  const watched = !document.hidden && canvas.offsetParent !== null;
  const painted = watched && (await repaint(canvas).catch(() => false));
  if (!painted) canvas.getContext("2d").clearRect(0, 0, canvas.width, canvas.height); // never a stale picture
  setTimeout(poll, painted ? Number(canvas.dataset.pause) : RETRY_MS);
}

async function repaint(canvas) {
  const isCut = canvas.classList.contains("cut");
  const path = isCut ? `/ui/camera/track?${roomIn(canvas.parentElement)}` : "/ui/camera/picture";
  const answer = await fetch(path, { signal: AbortSignal.timeout(PATIENCE_MS) });
  if (answer.status !== 200) return false;
  const { picture, marks } = await answer.json();
  paint(canvas, await decoded(picture), marks);
  if (!isCut) setInView(marks);
  return true;
}
