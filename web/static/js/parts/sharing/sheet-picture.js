// @ts-check
// Draws a scoresheet as a picture. It is the same in either theme, since it is made to be sent to others.

/** @import { Cell, Row } from "../../games/page.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Scoresheet } from "./scoresheet.js" */

import { t } from "../../core/i18n.js";
import { DIE, display, drawDie, drawMark, fill, INK, MARK, plain, TEXT, widest, write } from "./pen.js";

const HEIGHT = { top: 128, names: 64, leftOut: 44, row: 56, noteLine: 16, totals: 84, foot: 44 };
const FONT = { label: display(17), note: plain(13), change: display(21), total: plain(14) };
const MARGIN = 28;
const PADDING = 12;
const NARROWEST = { picture: 640, labels: 108, column: 170 };
const MOST_ROWS = 80; // a messaging app shrinks a taller picture until it cannot be read
const MOST_PIXELS = 16_000_000; // Safari draws nothing on a larger canvas

/** @param {Scoresheet} sheet */
export const isTooLong = (sheet) => sheet.rows.length > MOST_ROWS;

/** @param {Cell} cell */
const noteLines = ({ note }) => (note ? note.split(", ") : []);

/** @param {Row} row */
const heightOf = ({ cells }) =>
  HEIGHT.row + HEIGHT.noteLine * Math.max(0, ...cells.map((cell) => noteLines(cell).length - 1));

/**
 * The labels and the seats' columns are as wide as what they hold.
 * @param {Pen} pen
 * @param {Row[]} rows
 * @param {number} seats
 */
function widths(pen, rows, seats) {
  const cells = rows.flatMap((row) => row.cells);
  const of = (/** @type {"change" | "total"} */ part) =>
    widest(
      pen,
      cells.map((cell) => cell[part]),
      FONT[part],
    );
  const dice = Math.max(0, ...cells.map((cell) => cell.dice.length)) * (DIE + 3);
  const played = Math.max(dice, widest(pen, cells.flatMap(noteLines), FONT.note));
  const labels =
    Math.max(
      NARROWEST.labels,
      widest(
        pen,
        rows.map(({ label }) => label),
        FONT.label,
      ),
    ) +
    2 * PADDING;
  const needed = played + Math.max(of("change"), of("total")) + 3 * PADDING;
  return { labels, column: Math.max(needed, NARROWEST.column, (NARROWEST.picture - 2 * MARGIN - labels) / seats) };
}

/**
 * @param {Scoresheet} sheet
 * @returns {Promise<Blob | null>} a PNG
 */
export async function picture(sheet) {
  const words = sheet.ending + sheet.seats.map(({ name }) => name).join();
  await document.fonts.load(display(20), words).catch(() => null); // another font will do
  const canvas = document.createElement("canvas");
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  const rows = sheet.rows.slice(-MOST_ROWS);
  const { labels, column } = widths(pen, rows, sheet.seats.length);
  const left = (/** @type {number} */ seat) => MARGIN + labels + seat * column;
  const width = left(sheet.seats.length) + MARGIN;
  const across = width - 2 * MARGIN;
  const underNames = HEIGHT.top + HEIGHT.names;
  const tops = [underNames + (isTooLong(sheet) ? HEIGHT.leftOut : 0)];
  for (const row of rows) tops.push(tops[tops.length - 1] + heightOf(row));
  const totals = tops[rows.length];
  const height = totals + HEIGHT.totals + HEIGHT.foot;

  const scale = Math.min(2, Math.sqrt(MOST_PIXELS / (width * height)));
  Object.assign(canvas, { width: width * scale, height: height * scale });
  pen.scale(scale, scale);
  pen.textBaseline = "middle";

  fill(pen, INK.paper, 0, 0, width, height);
  fill(pen, INK.felt, 0, 0, width, HEIGHT.top);
  write(pen, sheet.title, plain(18), INK.paper, MARGIN, 36, across);
  const isWon = sheet.seats.some(({ wins }) => wins);
  write(pen, sheet.ending, display(38), isWon ? INK.brass : INK.paper, MARGIN, 82, across);
  rows.forEach((row, index) => {
    if (index % 2 === 0) fill(pen, INK.band, MARGIN, tops[index], across, heightOf(row));
    if (row.isSum) fill(pen, TEXT.faint, MARGIN, tops[index], across, 1);
    drawLabel(pen, row, tops[index], labels - 2 * PADDING);
    pen.globalAlpha = row.isVoid ? 0.45 : 1;
    for (const [seat, cell] of row.cells.entries()) drawCell(pen, cell, left(seat), tops[index], column);
    pen.globalAlpha = 1;
  });
  write(pen, sheet.unit, display(20), TEXT.dark, MARGIN + PADDING, totals + HEIGHT.totals / 2, labels - 2 * PADDING);
  sheet.seats.forEach((seated, seat) => {
    drawTotal(pen, seated, left(seat), totals, column);
    fill(pen, INK.line, left(seat), HEIGHT.top + PADDING, 1, totals + HEIGHT.totals - HEIGHT.top - PADDING);
    drawMark(pen, seat, left(seat) + PADDING, HEIGHT.top + HEIGHT.names / 2);
    drawName(pen, seated.name, left(seat) + (column + MARK) / 2 + 2, column - 2 * PADDING - MARK - 4);
  });
  if (isTooLong(sheet)) {
    const leftOut = t("The first rounds are left out of this picture. The totals include them.");
    fill(pen, INK.line, MARGIN, underNames, across, HEIGHT.leftOut);
    write(
      pen,
      leftOut,
      FONT.label,
      TEXT.dark,
      width / 2,
      underNames + HEIGHT.leftOut / 2,
      across - 2 * PADDING,
      "center",
    );
  }
  for (const top of [underNames, totals]) fill(pen, TEXT.dark, MARGIN, top - 1, across, 2);
  write(pen, "zanzi", display(18), TEXT.faint, width - MARGIN, height - HEIGHT.foot / 2, width, "right");
  return new Promise((resolve) => canvas.toBlob(resolve, "image/png"));
}

/** @type {(pen: Pen, name: string, middle: number, room: number) => void} */
function drawName(pen, name, middle, room) {
  const breaks = [...name.matchAll(/[ -]/g)].map(({ index }) => index + 1);
  const [at] = breaks.sort((one, other) => Math.abs(one - name.length / 2) - Math.abs(other - name.length / 2));
  const lines = at && widest(pen, [name], display(24)) > room ? [name.slice(0, at).trim(), name.slice(at)] : [name];
  lines.forEach((line, index) => {
    const y = HEIGHT.top + HEIGHT.names / 2 + 2 + 21 * (index - (lines.length - 1) / 2);
    write(pen, line, display(lines.length > 1 ? 18 : 24), TEXT.dark, middle, y, room, "center");
  });
}

/** @type {(pen: Pen, row: Row, top: number, room: number) => void} */
function drawLabel(pen, { label, note }, top, room) {
  const [x, middle] = [MARGIN + PADDING, top + HEIGHT.row / 2];
  write(pen, label, FONT.label, TEXT.dark, x, note ? middle - 9 : middle, room);
  write(pen, note, FONT.note, TEXT.faint, x, middle + 11, room);
}

/** @type {(pen: Pen, cell: Cell, left: number, top: number, width: number) => void} */
function drawCell(pen, cell, left, top, width) {
  const { dice, note, change, total } = cell;
  const [start, end, middle] = [left + PADDING, left + width - PADDING, top + HEIGHT.row / 2];
  const dieTop = middle - DIE / 2 - (note ? 9 : 0);
  for (const [place, face] of dice.entries()) drawDie(pen, face, start + place * (DIE + 3), dieTop);
  const firstLine = dice.length > 0 ? middle + 16 : middle;
  for (const [index, line] of noteLines(cell).entries())
    write(pen, line, FONT.note, TEXT.faint, start, firstLine + index * HEIGHT.noteLine, width);
  write(pen, change, FONT.change, TEXT.dark, end, total ? middle - 8 : middle + 1, width, "right");
  write(pen, total, FONT.total, TEXT.faint, end, change ? middle + 14 : middle, width, "right");
}

/** @type {(pen: Pen, seated: Scoresheet["seats"][number], left: number, top: number, width: number) => void} */
function drawTotal(pen, { total, note, wins, loses }, left, top, width) {
  const [centre, middle, room] = [left + width / 2, top + HEIGHT.totals / 2, width - 2 * PADDING];
  const colour = loses ? INK.paper : TEXT.dark;
  if (wins || loses) fill(pen, wins ? INK.brass : TEXT.red, left, top, width, HEIGHT.totals);
  const size = Math.min(44, Math.floor((44 * room) / widest(pen, [total], display(44))));
  write(pen, total, display(size), colour, centre, note ? middle - 8 : middle, room, "center");
  write(pen, note, plain(15), colour, centre, middle + 26, room, "center");
}
