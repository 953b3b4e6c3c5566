// @ts-check
// Paints a picture of the camera's, with a frame and a number on each die.

/** @import { PhoneMark as Mark } from "../core/payloads.js" */

const SMALLEST_LABEL_PX = 17;

/** @typedef {{x: number, y: number, width: number, height: number}} Patch */

/** @type {(a: Patch, b: Patch) => number} */
const shared = (a, b) =>
  Math.max(0, Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)) *
  Math.max(0, Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y));

/**
 * Above the die, or on whichever side hides least of the other dice and stays in the picture.
 * @param {Patch} die
 * @param {{width: number, height: number}} size
 * @param {Patch[]} taken
 * @param {Patch} picture
 */
function labelPlace(die, size, taken, picture) {
  const places = [
    { x: die.x, y: die.y - size.height },
    { x: die.x, y: die.y + die.height },
    { x: die.x - size.width, y: die.y },
    { x: die.x + die.width, y: die.y },
  ].map((corner) => ({ ...corner, ...size }));
  const cost = (/** @type {Patch} */ place) =>
    Math.round(taken.reduce((sum, other) => sum + shared(place, other), -2 * shared(place, picture)));
  return places.reduce((best, place) => (cost(place) < cost(best) ? place : best));
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Mark[]} marks
 * @param {number} labelsAcross how many labels would fit along the canvas
 */
export function drawMarks(pen, marks, labelsAcross) {
  const { width, height } = pen.canvas;
  const size = Math.max(width, height) / labelsAcross;
  /** @type {Patch[]} */
  const taken = marks.map(({ box: [x0, y0, x1, y1] }) => ({
    x: x0 * width,
    y: y0 * height,
    width: (x1 - x0) * width,
    height: (y1 - y0) * height,
  }));
  pen.lineWidth = size / 10;
  pen.font = `bold ${size * 0.85}px sans-serif`;
  marks.forEach(({ face, sure }, index) => {
    const die = taken[index];
    const label = labelPlace(die, { width: size * (sure ? 0.9 : 1.4), height: size }, taken, {
      x: 0,
      y: 0,
      width,
      height,
    });
    taken.push(label);
    pen.strokeStyle = pen.fillStyle = sure ? "#7dffb5" : "#ffc933";
    pen.setLineDash(sure ? [] : [size / 4]);
    pen.strokeRect(die.x, die.y, die.width, die.height);
    pen.fillRect(label.x, label.y, label.width, label.height);
    pen.fillStyle = "#000";
    pen.fillText(sure ? `${face}` : `${face}?`, label.x + size * 0.18, label.y + size * 0.8);
  });
}

/**
 * The numbers can be read however small the canvas is on the page.
 * @param {HTMLCanvasElement} canvas
 * @param {HTMLImageElement} picture
 * @param {Mark[]} marks
 */
export function paint(canvas, picture, marks) {
  const { width, height } = picture;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.drawImage(picture, 0, 0);
  const side = Math.max(canvas.clientWidth, canvas.clientHeight);
  drawMarks(pen, marks, Math.min(20, side / SMALLEST_LABEL_PX));
}

/** @param {string} src */
export async function decoded(src) {
  const picture = Object.assign(new Image(), { src });
  await picture.decode();
  return picture;
}

/**
 * The query that asks for a picture to fill this element.
 * @param {Element} element
 */
export function roomIn({ clientWidth, clientHeight }) {
  const sharpness = Math.min(devicePixelRatio, 1.5);
  return `width=${Math.round(clientWidth * sharpness)}&height=${Math.round(clientHeight * sharpness)}`;
}
