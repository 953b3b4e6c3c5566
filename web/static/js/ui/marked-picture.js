// @ts-check
// Paints a picture of the camera's, with a frame and a number on each die.

/** @import { PhoneMark as Mark } from "../core/payloads.js" */

const SMALLEST_LABEL_PX = 17;

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Mark} mark
 * @param {{width: number, height: number}} picture
 */
export function drawMark(pen, { face, sure, box: [x0, y0, x1, y1] }, { width, height }, labelsAcross = 28) {
  const size = Math.max(width, height) / labelsAcross;
  const [left, top] = [x0 * width, y0 * height];
  const labelTop = Math.max(0, top - size);
  pen.strokeStyle = pen.fillStyle = sure ? "#7dffb5" : "#ffc933";
  pen.lineWidth = size / 10;
  pen.setLineDash(sure ? [] : [size / 4]);
  pen.strokeRect(left, top, (x1 - x0) * width, (y1 - y0) * height);
  pen.fillRect(left, labelTop, size * (sure ? 0.9 : 1.4), size);
  pen.fillStyle = "#000";
  pen.font = `bold ${size * 0.85}px sans-serif`;
  pen.fillText(sure ? `${face}` : `${face}?`, left + size * 0.18, labelTop + size * 0.8);
}

/**
 * The numbers can be read however small the canvas is on the page.
 * @param {HTMLCanvasElement} canvas
 * @param {HTMLImageElement | ImageBitmap} picture
 * @param {Mark[]} marks
 */
export function paint(canvas, picture, marks) {
  const { width, height } = picture;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.drawImage(picture, 0, 0);
  const side = Math.max(canvas.clientWidth, canvas.clientHeight);
  for (const mark of marks) drawMark(pen, mark, canvas, Math.min(20, side / SMALLEST_LABEL_PX));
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
