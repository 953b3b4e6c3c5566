// The things that lie on a table: dice and tokens. Their drawings are in templates/sprite.html.

import { h } from "./dom.js";
import { t } from "../core/i18n.js";

const TOKENS_IN_A_STACK = 7;
const MOST_STACKS = 3;

function drawing(kind, id) {
  return h(`svg.${kind}`, { viewBox: "0 0 24 24", "aria-hidden": true }, h("use", { href: `#${id}` }));
}

export const icon = (name) => drawing("icon", `icon-${name}`);
export const doubt = () => h("span.doubt.middle", { "aria-hidden": true }, "?");
export const token = () => drawing("token", "token");

let ownFaces;

/** Whatever is built meanwhile shows its dice as this game does: with pips, or as cards. */
export function withFacesOf(page, build) {
  const before = ownFaces;
  ownFaces = page?.ownFaces;
  try {
    return build();
  } finally {
    ownFaces = before;
  }
}

export const faceName = (face) => ownFaces?.name(face) ?? face;

/** A die with no name of its own, for a button that has one. Without a face it is an empty place. */
export const die = (face) => (face ? (ownFaces?.draw(face) ?? drawing("die", `pips-${face}`)) : h("span.die.empty"));

export function dice(faces) {
  return h("span.dice", { role: "img", "aria-label": faces.map(faceName).join(" ") }, faces.map(die));
}

/** Six dice to choose a face from. Disabled, they still take taps, so that tap-guard.js knows of a face that is lost. */
export function facePicker({ label, chosen, pick, disabled }) {
  const key = (face) =>
    h(
      "button.face-key.middle",
      {
        type: "button",
        "aria-disabled": disabled || null,
        "aria-label": faceName(face),
        "aria-pressed": chosen === undefined ? null : face === chosen,
        onclick: () => disabled || pick(face),
      },
      die(face),
    );
  return h(".face-picker", { role: "group", "aria-label": label }, [1, 2, 3, 4, 5, 6].map(key));
}

/** The same, for one die of a throw. */
export const diePicker = (place, props) => facePicker({ label: t("Die {number}", { number: place + 1 }), ...props });

/** A row of faces for each die. */
export function faceRows(faces, set) {
  const row = (chosen, place) =>
    diePicker(place, { chosen, pick: (face) => set(faces.map((old, each) => (each === place ? face : old))) });
  return h(".die-rows", faces.map(row));
}

/** Stacks of tokens, to go beside their number. */
export function pile(count) {
  const shown = Math.min(count, TOKENS_IN_A_STACK * MOST_STACKS);
  const chip = (_, index) => {
    const x = 1 + 21 * Math.floor(index / TOKENS_IN_A_STACK);
    return h("use", { href: "#chip", x, y: 25 - 4 * (index % TOKENS_IN_A_STACK) });
  };
  const width = 1 + 21 * Math.ceil(shown / TOKENS_IN_A_STACK);
  return h(
    "svg.pile",
    { viewBox: `0 0 ${width} 38`, width, height: 38, "aria-hidden": true },
    Array.from({ length: shown }, chip),
  );
}

/** What the camera saw of a die. Old crops are pruned, and then there is nothing to show. */
export function crop({ crop: src }) {
  return (
    src &&
    h("img.crop", { key: src, src, alt: t("What the camera saw"), onerror: ({ target }) => (target.hidden = true) })
  );
}
