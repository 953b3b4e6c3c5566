// @ts-check
// A photo with its dice marked, or else how its reading goes.

/** @import { Reading } from "./reading.js" */

import { t } from "../../core/i18n.js";
import { h } from "../../ui/dom.js";

/** @typedef {{face: number | null, sure: boolean, box?: number[]}} Marked */

/**
 * @param {Marked} die
 * @param {HTMLImageElement} picture
 * @param {boolean} isChosen
 */
function mark({ face, sure, box }, { naturalWidth, naturalHeight }, isChosen) {
  if (!box) return null;
  const [x0, y0, x1, y1] = box.map((edge, index) => edge / (index % 2 ? naturalHeight : naturalWidth));
  const place = { "--x": x0, "--y": y0, "--width": x1 - x0, "--height": y1 - y0 };
  return h(
    ".photo-mark",
    { class: [!sure && "unsure", isChosen && "chosen"].filter(Boolean), ...place },
    h("b", face, !sure && "?"),
  );
}

/**
 * @param {Reading} reading
 * @param {Marked[]} dice
 * @param {Marked | null} [chosen]
 */
export function markedPhoto({ picture }, dice, chosen) {
  if (!picture) return null;
  return h(
    ".photo",
    { "--shape": picture.naturalWidth / picture.naturalHeight },
    h("img", { src: picture.src, alt: t("Your photo"), draggable: "false" }),
    h(
      "div",
      { "aria-hidden": true },
      dice.map((die) => mark(die, picture, die === chosen)),
    ),
  );
}

/**
 * Nothing, once dice have been found.
 * @param {Reading} reading
 */
export function withoutDice({ dice, error }) {
  if (error) return h("p.callout", error);
  if (!dice) return h("p.reading", t("Reading the photo…"));
  return (
    dice.length === 0 && h("p.callout", t("No dice were found. Take the photo from above, closer, and in good light."))
  );
}
