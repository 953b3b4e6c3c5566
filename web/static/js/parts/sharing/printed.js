// @ts-check
// A scoresheet on paper. While it holds one, this is all that the browser prints.

/** @import { Cell, Row } from "../../games/page.js" */
/** @import { Scoresheet } from "./scoresheet.js" */

import { h, render } from "../../ui/dom.js";

const paper = Object.assign(document.createElement("div"), { className: "printed" });
document.body.prepend(paper);

/** @param {Cell} cell */
const cell = ({ dice, note, change, total }) =>
  h("td", h(".apart", h("span", dice.join(" "), h("small", note)), h("span", h("b", change), h("small", total))));

/** @param {Row} row */
const row = ({ label, note, isVoid, isSum, cells }) =>
  h("tr", { class: [isVoid && "void", isSum && "sum"] }, h("th", label, h("small", note)), cells.map(cell));

/** @param {Scoresheet | null} sheet */
export function putOnPaper(sheet) {
  if (!sheet) return render(paper);
  const names = sheet.seats.map(({ name }) => h("th", name));
  const totals = sheet.seats.map(({ total, note }) => h("td", h("b.score", total), h("small", note)));
  render(
    paper,
    h("p", sheet.title),
    h("h2", sheet.ending),
    h(
      "table",
      { "--seats": names.length, "--digits": Math.max(...sheet.seats.map(({ total }) => total.length)) },
      h("thead", h("tr", h("td"), names)),
      h("tbody", sheet.rows.map(row), h("tr.totals", h("th", sheet.unit), totals)),
    ),
  );
}
