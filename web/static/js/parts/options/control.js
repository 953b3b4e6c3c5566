// @ts-check
// The control for one option of a game.

/** @import { Option } from "../../core/payloads.js" */

import { app } from "../../core/app.js";
import { pageOf } from "../../games/index.js";
import { h } from "../../ui/dom.js";
import { chips, choice, field, stepper, toggle } from "../../ui/widgets.js";

/** @type {(game: string, option: Option, value: unknown, set: (value: unknown) => void, seats?: number) => unknown} */
export function optionControl(game, option, value, set, seats = 0) {
  const { label, choices, usual, step, optional, suggested } = pageOf(game).options[option.name];
  if (option.kind === "switch") {
    return toggle(label, value, set, suggested && seats >= suggested.seats && h("span.suggested", suggested.text));
  }
  if (option.kind === "choice") {
    const named = option.choices?.map((each) => [each, choices?.[String(each)] ?? each]);
    return choice(label, named, value, set);
  }
  if (option.kind === "name") {
    const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => set(target.value || null);
    const props = { "aria-label": label, placeholder: pageOf(game).name, maxlength: app.catalogue?.limits.name };
    return field(label, h("input", { ...props, value, oninput }));
  }
  if (optional) {
    return [
      toggle(optional.label, value !== null, (/** @type {boolean} */ on) => set(on ? optional.start : null)),
      value !== null && stepper(label, value, set, option),
    ];
  }
  const offered = usual?.map((n) => [n, n]);
  return h(
    ".row.number-option",
    stepper(label, value, set, { ...option, step }),
    offered && chips(label, offered, value, set),
  );
}
