// @ts-check
// What was changed in a corrected throw, and the one tap that restores it.

/** @import { Game, Throw } from "../core/payloads.js" */

import { t } from "../core/i18n.js";
import { h } from "../ui/dom.js";
import { faceName, icon } from "../ui/pieces.js";
import { button } from "../ui/widgets.js";
import { replaceMove } from "./repair.js";

/**
 * Die by die, unless the number of dice was changed.
 * @param {Throw} thrown
 * @param {number[]} was
 */
function sentences({ faces, by }, was) {
  const pairs = was.length === faces.length ? was.map((face, place) => [[face], [faces[place]]]) : [[was, faces]];
  return pairs
    .map((pair) => pair.map((each) => each.map(faceName).join(" ")))
    .filter(([old, now]) => old !== now)
    .map(([old, now]) =>
      by === "camera"
        ? t("Read as {old}, changed to {now}.", { old, now })
        : t("Tapped in as {old}, changed to {now}.", { old, now }),
    );
}

/**
 * @param {Game} game
 * @param {Throw} thrown
 */
export function changes(game, thrown) {
  const { was } = thrown;
  if (!was) return null;
  return h(
    ".changes.callout.apart",
    icon("asterisk"),
    h("p.spring", sentences(thrown, was).join(" ")),
    button(t("Restore"), () => replaceMove(game, thrown, { type: "throw", faces: was }), { icon: "undo" }),
  );
}
