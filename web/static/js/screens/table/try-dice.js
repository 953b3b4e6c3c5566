// @ts-check
// On the welcome screen, anyone can see their own dice read from a photo.

/** @import { Reading } from "../../parts/photo/reading.js" */

import { t, tn } from "../../core/i18n.js";
import { photoButtons } from "../../parts/photo/choosing.js";
import { markedPhoto, withoutDice } from "../../parts/photo/marked.js";
import { readPhoto } from "../../parts/photo/reading.js";
import { h } from "../../ui/dom.js";
import { dice } from "../../ui/pieces.js";

/** @type {Reading | null} */
let reading = null;

/** @param {File} file */
export function tryPhoto(file) {
  reading = readPhoto(file);
  document.querySelector(".try-dice")?.scrollIntoView({ block: "nearest" });
}

export function forgetPhoto() {
  reading = null;
}

/** @param {NonNullable<Reading["dice"]>} found */
const whatWasRead = (found) => [
  dice(found.map(({ face }) => face)),
  h(
    "p",
    tn("zanzi found {n} die.", "zanzi found {n} dice.", found.length),
    found.some(({ sure }) => !sure) && [" ", t("It is not sure of a face that has a “?”.")],
  ),
];

const invitation = () => [
  h(
    ".photo-sample",
    { "aria-hidden": true },
    dice([4, 2, 1]),
    h(
      ".photo-labels",
      [4, 2, 1].map((face) => h("b", face)),
    ),
  ),
  h("h2", t("Try your own dice")),
  h("p", t("Take a photo from above, and zanzi reads them. The photo is not saved.")),
];

export const tryDice = () =>
  h(
    "section.try-dice",
    { "aria-label": t("Try your own dice") },
    reading && markedPhoto(reading, reading.dice ?? []),
    h(".found", { role: "status" }, reading ? withoutDice(reading) || whatWasRead(reading.dice ?? []) : invitation()),
    photoButtons(tryPhoto),
    h("p.hint.drop-hint", t("Or drop a photo on this page.")),
  );
