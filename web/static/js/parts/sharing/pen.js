// @ts-check
// What the shared picture is drawn with: its colours and type, text, dice and the seats' marks.

/** @typedef {CanvasRenderingContext2D} Pen */

export const INK = { felt: "#14573f", brass: "#f2c14e", paper: "#fffaf0", band: "#f3ead8", line: "#dccdb0" };
export const TEXT = { dark: "#26201a", faint: "#675a49", red: "#b02a22" };
export const DIE = 26;
export const MARK = 20;

// Places on a grid of three by three, counted along its rows.
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export const display = (/** @type {number} */ size) => `700 ${size}px Fraunces, Georgia, serif`;
export const plain = (/** @type {number} */ size) =>
  `${size}px system-ui, "Segoe UI", Roboto, "Liberation Sans", sans-serif`;

/** @type {(pen: Pen, texts: string[], font: string) => number} */
export function widest(pen, texts, font) {
  pen.font = font;
  return Math.ceil(Math.max(0, ...texts.map((text) => pen.measureText(text).width)));
}

/** @type {(pen: Pen, colour: string, x: number, y: number, width: number, height: number) => void} */
export function fill(pen, colour, x, y, width, height) {
  pen.fillStyle = colour;
  pen.fillRect(x, y, width, height);
}

/**
 * Text that is too long for its room is narrowed, and never cut.
 * @type {(pen: Pen, text: string, font: string, colour: string, x: number, y: number, room: number,
 *   align?: CanvasTextAlign) => void}
 */
export function write(pen, text, font, colour, x, y, room, align = "left") {
  Object.assign(pen, { font, fillStyle: colour, textAlign: align });
  pen.fillText(text, x, y, room);
}

/**
 * Its shape and colour are the page's own.
 * @type {(pen: Pen, seat: number, left: number, middle: number) => void}
 */
export function drawMark(pen, seat, left, middle) {
  const shape = /** @type {Element} */ (document.querySelector(`#mark-${seat}`));
  pen.save();
  pen.translate(left, middle - MARK / 2);
  pen.scale(MARK / 24, MARK / 24);
  pen.fillStyle = getComputedStyle(shape).getPropertyValue("--seat");
  pen.fill(new Path2D(shape.getAttribute("d") ?? ""));
  pen.restore();
}

/** @type {(pen: Pen, face: number | string, x: number, y: number) => void} */
export function drawDie(pen, face, x, y) {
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
