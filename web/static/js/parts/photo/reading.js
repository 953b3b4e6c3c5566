// @ts-check
// Has a photo read. The browser shrinks it first, so that little is sent and what is shown is what was read.

/** @import { PhotoDie } from "../../core/payloads.js" */

import { Refusal } from "../../core/api.js";
import { redraw } from "../../core/app.js";
import { t } from "../../core/i18n.js";

const LONGEST_SIDE = 2560;
const MOST_PIXELS = 65e6; // a phone's browser may crash on more, which zanzi then shrinks for it
const MOST_MEGABYTES = 64; // as on the server
const PATIENCE_MS = 120_000;

/**
 * With neither `dice` nor `error`, it is still being read.
 * @typedef {{picture?: HTMLImageElement, dice?: PhotoDie[], error?: string}} Reading
 */

/** @type {Reading} */
let newest = {};

/**
 * It is filled in as the answers come, and the page is drawn again.
 * @param {File} file
 */
export function readPhoto(file) {
  if (newest.picture) URL.revokeObjectURL(newest.picture.src);
  /** @type {Reading} */
  const reading = {};
  newest = reading;
  fillIn(reading, file).finally(redraw);
  redraw();
  return reading;
}

/**
 * @param {Reading} reading
 * @param {File} file
 */
async function fillIn(reading, file) {
  try {
    const jpeg = (await shrunk(file).catch(() => null)) ?? (await send("/ui/photo", file));
    reading.picture = await loaded(jpeg);
    redraw();
    reading.dice = JSON.parse(await (await send("/api/read", jpeg)).text()).dice;
  } catch (error) {
    reading.error = error instanceof Refusal ? error.message : t("This photo is damaged or cut short.");
  }
}

/**
 * @param {Blob} file
 * @returns {Promise<HTMLImageElement>}
 */
function loaded(file) {
  const picture = new Image();
  return new Promise((resolve, reject) => {
    Object.assign(picture, { onload: () => resolve(picture), onerror: reject, src: URL.createObjectURL(file) });
  });
}

/**
 * Upright, and with nothing but its pixels: a photo's place and date stay on the device.
 * @param {File} file
 * @returns {Promise<Blob | null>}
 */
async function shrunk(file) {
  const picture = await loaded(file);
  URL.revokeObjectURL(picture.src);
  const { naturalWidth, naturalHeight } = picture;
  if (naturalWidth * naturalHeight > MOST_PIXELS) return null;
  const scale = Math.min(1, LONGEST_SIDE / Math.max(naturalWidth, naturalHeight));
  const [width, height] = [naturalWidth, naturalHeight].map((side) => Math.ceil(side * scale));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d");
  if (!pen) return null;
  Object.assign(pen, { fillStyle: "grey", imageSmoothingQuality: "high" }); // as `zanzi read` fills what is see-through
  pen.fillRect(0, 0, width, height);
  pen.drawImage(picture, 0, 0, width, height);
  return new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.92));
}

/**
 * Throws a Refusal.
 * @param {string} path
 * @param {Blob} body
 */
async function send(path, body) {
  if (body.size > MOST_MEGABYTES * 2 ** 20) {
    throw new Refusal(413, {
      error: t("This photo is too large: the limit is {limit} MB.", { limit: MOST_MEGABYTES }),
    });
  }
  const response = await fetch(path, { method: "POST", body, signal: AbortSignal.timeout(PATIENCE_MS) }).catch(
    () => null,
  );
  if (response?.ok) return response.blob();
  throw new Refusal(response?.status ?? 0, (await response?.json().catch(() => null)) ?? {});
}
