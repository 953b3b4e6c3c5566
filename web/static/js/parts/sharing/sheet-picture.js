// @ts-check
// Draws a scoresheet as a picture. It is the same in either theme, since it is made to be sent to others.

/** @import { Cell, Row } from "../../games/page.js" */
/** @import { Scoresheet } from "./scoresheet.js" */

import { t } from "../../core/i18n.js";

const INK = { felt: "#14573f", brass: "#f2c14e", paper: "#fffaf0", band: "#f3ead8", line: "#dccdb0" };
const TEXT = { dark: "#26201a", faint: "#675a49", red: "#b02a22" };
const HEIGHT = { top: 128, names: 64, row: 56, totals: 84, foot: 44 };
const MARGIN = 28;
const LABELS = 132;
const DIE = 26;
const MARK = 20;
const PADDING = 12;
const NUMBERS = 76;
const NARROWEST = 640;
const LONGEST_NOTE = 24;
const MOST_ROWS = 80;
const MOST_PIXELS = 16_000_000; // Safari draws nothing on a larger canvas

// Places on a grid of three by three, counted along its rows.
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const display = (/** @type {number} */ size) => `700 ${size}px Fraunces, Georgia, serif`;
const plain = (/** @type {number} */ size) => `${size}px system-ui, "Segoe UI", Roboto, "Liberation Sans", sans-serif`;

/** @typedef {CanvasRenderingContext2D} Pen */

/**
 * @param {Scoresheet} sheet
 * @returns {Promise<Blob | null>} a PNG
 */
export async function picture(sheet) {
  const words = sheet.ending + sheet.seats.map(({ name }) => name).join();
  await document.fonts.load(display(20), words).catch(() => null); // another font will do
  const rows = sheet.rows.slice(-MOST_ROWS);
  if (sheet.rows.length > MOST_ROWS) rows[0] = { label: "…", note: t("Earlier rounds"), isVoid: false, cells: [] };
  const dice = Math.max(3, ...rows.flatMap(({ cells }) => cells.map((cell) => cell.dice.length)));
  const around = 2 * MARGIN + LABELS;
  const column = Math.max(dice * (DIE + 3) + NUMBERS + 2 * PADDING, (NARROWEST - around) / sheet.seats.length);
  const width = around + column * sheet.seats.length;
  const firstRow = HEIGHT.top + HEIGHT.names;
  const totals = firstRow + rows.length * HEIGHT.row;
  const height = totals + HEIGHT.totals + HEIGHT.foot;
  const left = (/** @type {number} */ seat) => MARGIN + LABELS + seat * column;

  const scale = Math.min(2, Math.sqrt(MOST_PIXELS / (width * height)));
  const canvas = Object.assign(document.createElement("canvas"), { width: width * scale, height: height * scale });
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  pen.scale(scale, scale);
  pen.textBaseline = "middle";

  fill(pen, INK.paper, 0, 0, width, height);
  fill(pen, INK.felt, 0, 0, width, HEIGHT.top);
  write(pen, sheet.title, plain(18), INK.paper, MARGIN, 36, width - 2 * MARGIN);
  write(pen, sheet.ending, display(38), INK.brass, MARGIN, 82, width - 2 * MARGIN);
  rows.forEach((row, index) => {
    const top = firstRow + index * HEIGHT.row;
    if (index % 2 === 0) fill(pen, INK.band, MARGIN, top, width - 2 * MARGIN, HEIGHT.row);
    drawLabel(pen, row, top);
    pen.globalAlpha = row.isVoid ? 0.45 : 1;
    for (const [seat, cell] of row.cells.entries()) drawCell(pen, cell, left(seat), top, column);
    pen.globalAlpha = 1;
  });
  write(pen, sheet.unit, display(20), TEXT.dark, MARGIN + PADDING, totals + HEIGHT.totals / 2, LABELS - 2 * PADDING);
  sheet.seats.forEach(({ name, total, standsOut }, seat) => {
    const middle = left(seat) + column / 2;
    if (standsOut) fill(pen, INK.brass, left(seat), totals, column, HEIGHT.totals);
    fill(pen, INK.line, left(seat), HEIGHT.top + PADDING, 1, totals + HEIGHT.totals - HEIGHT.top - PADDING);
    drawMark(pen, seat, left(seat) + PADDING, HEIGHT.top + HEIGHT.names / 2);
    drawName(pen, name, middle + MARK / 2 + 2, column - 2 * PADDING - MARK - 4);
    write(pen, total, display(44), TEXT.dark, middle, totals + HEIGHT.totals / 2, column - 2 * PADDING, "center");
  });
  for (const top of [firstRow, totals]) fill(pen, TEXT.dark, MARGIN, top - 1, width - 2 * MARGIN, 2);
  write(pen, "zanzi", display(18), TEXT.faint, width - MARGIN, height - HEIGHT.foot / 2, width, "right");
  return new Promise((resolve) => canvas.toBlob(resolve, "image/png"));
}

/** @type {(pen: Pen, colour: string, x: number, y: number, width: number, height: number) => void} */
function fill(pen, colour, x, y, width, height) {
  pen.fillStyle = colour;
  pen.fillRect(x, y, width, height);
}

/**
 * Text that is too long for its room is narrowed, and never cut.
 * @type {(pen: Pen, text: string, font: string, colour: string, x: number, y: number, room: number,
 *   align?: CanvasTextAlign) => void}
 */
function write(pen, text, font, colour, x, y, room, align = "left") {
  Object.assign(pen, { font, fillStyle: colour, textAlign: align });
  pen.fillText(text, x, y, room);
}

/**
 * Its shape and colour are the page's own.
 * @type {(pen: Pen, seat: number, left: number, middle: number) => void}
 */
function drawMark(pen, seat, left, middle) {
  const shape = /** @type {Element} */ (document.querySelector(`#mark-${seat}`));
  pen.save();
  pen.translate(left, middle - MARK / 2);
  pen.scale(MARK / 24, MARK / 24);
  pen.fillStyle = getComputedStyle(shape).getPropertyValue("--seat");
  pen.fill(new Path2D(shape.getAttribute("d") ?? ""));
  pen.restore();
}

/** @type {(pen: Pen, name: string, middle: number, room: number) => void} */
function drawName(pen, name, middle, room) {
  pen.font = display(24);
  const breaks = [...name.matchAll(/[ -]/g)].map(({ index }) => index + 1);
  const [at] = breaks.sort((one, other) => Math.abs(one - name.length / 2) - Math.abs(other - name.length / 2));
  const lines = at && pen.measureText(name).width > room ? [name.slice(0, at).trim(), name.slice(at)] : [name];
  lines.forEach((line, index) => {
    const y = HEIGHT.top + HEIGHT.names / 2 + 2 + 21 * (index - (lines.length - 1) / 2);
    write(pen, line, display(lines.length > 1 ? 18 : 24), TEXT.dark, middle, y, room, "center");
  });
}

/** @type {(pen: Pen, row: Row, top: number) => void} */
function drawLabel(pen, { label, note }, top) {
  const [x, middle, room] = [MARGIN + PADDING, top + HEIGHT.row / 2, LABELS - 2 * PADDING];
  write(pen, label, display(17), TEXT.dark, x, note ? middle - 9 : middle, room);
  write(pen, note, plain(13), TEXT.faint, x, middle + 11, room);
}

const shortened = (/** @type {string} */ note) =>
  note.length > LONGEST_NOTE ? `${note.slice(0, LONGEST_NOTE)}…` : note;

/** @type {(pen: Pen, cell: Cell, left: number, top: number, width: number) => void} */
function drawCell(pen, { dice, note, change, total }, left, top, width) {
  const [start, end, middle] = [left + PADDING, left + width - PADDING, top + HEIGHT.row / 2];
  const dieTop = middle - DIE / 2 - (note ? 9 : 0);
  for (const [place, face] of dice.entries()) drawDie(pen, face, start + place * (DIE + 3), dieTop);
  const [noteMiddle, beside] = dice.length > 0 ? [middle + 16, NUMBERS / 2] : [middle, NUMBERS - PADDING];
  write(pen, shortened(note), plain(13), TEXT.faint, start, noteMiddle, width - 2 * PADDING - beside);
  write(pen, change, display(21), TEXT.dark, end, middle - 8, NUMBERS - 4, "right");
  write(pen, total, plain(14), TEXT.faint, end, change ? middle + 14 : middle, NUMBERS / 2 - 2, "right");
}

/** @type {(pen: Pen, face: number | string, x: number, y: number) => void} */
function drawDie(pen, face, x, y) {
  pen.beginPath();
  if (pen.roundRect) pen.roundRect(x, y, DIE, DIE, 5);
  else pen.rect(x, y, DIE, DIE);
  Object.assign(pen, { fillStyle: "#fff", strokeStyle: TEXT.faint });
  pen.fill();
  pen.stroke();
  if (typeof face === "string") return write(pen, face, display(17), TEXT.dark, x + DIE / 2, y + 14, DIE - 4, "center");
  pen.fillStyle = face === 1 ? TEXT.red : TEXT.dark;
  for (const place of PIPS[face - 1]) {
    const [across, down] = [place % 3, Math.floor(place / 3)].map((step) => DIE * (0.27 + 0.23 * step));
    pen.beginPath();
    pen.arc(x + across, y + down, face === 1 ? 3.7 : 2.4, 0, 2 * Math.PI);
    pen.fill();
  }
}
