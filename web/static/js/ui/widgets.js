// Buttons and form controls.

import { redraw } from "../core/app.js";
import { h } from "./dom.js";
import { t } from "../core/i18n.js";
import { icon } from "./pieces.js";

export function button(label, onclick, { icon: name, ...props } = {}) {
  return h("button.button", { type: "button", onclick, ...props }, name && icon(name), h("span", label));
}

export function link(label, href, { icon: name, ...props } = {}) {
  return h("a.button", { href, ...props }, name && icon(name), h("span", label));
}

export function iconButton(name, label, onclick, props = {}) {
  return h("button.icon-button", { type: "button", "aria-label": label, title: label, onclick, ...props }, icon(name));
}

export function toggle(label, on, set, hint) {
  return h(
    "button.toggle.apart",
    { type: "button", role: "switch", "aria-checked": on, onclick: () => set(!on) },
    h("span", label, hint && h("small", hint)),
    h("span.knob", icon("check")),
  );
}

/** For the controls of a form whose values are the fields of one object. */
export const setter = (values, name) => (value) => {
  values[name] = value;
  redraw();
};

export const chip = (text, pressed, onclick) =>
  h("button.chip", { type: "button", "aria-pressed": pressed, onclick }, h("span", text));

/** One of a few. The options are [value, text] pairs. */
export function chips(label, options, chosen, set) {
  const all = options.map(([value, text]) => chip(text, value === chosen, () => set(value)));
  return h(".chips", { role: "group", "aria-label": label }, all);
}

export const field = (label, control) => h(".field.column", h("span.label", label), control);
export const choice = (label, ...rest) => field(label, chips(label, ...rest));

/** Holds whatever is typed, as text unless it is a whole number, and leaves it to the server to refuse what is wrong. */
export function numberInput(label, value, set, { default: usual }) {
  const oninput = ({ target }) => set(/^(\d|-[1-9])\d{0,8}$/.test(target.value) ? Number(target.value) : target.value);
  return h("input.number", { inputmode: "numeric", "aria-label": label, placeholder: usual, value, oninput });
}

export function stepper(label, value, set, limits) {
  const { min = 1, max, step: size = 1 } = limits;
  const step = (by) => () => set(Math.min(max, Math.max(min, (Number.parseInt(value, 10) || 0) + by * size)));
  return field(
    label,
    h(
      ".stepper",
      h("button.chip", { type: "button", "aria-label": t("Less"), onclick: step(-1) }, "−"),
      numberInput(label, value, set, limits),
      h("button.chip", { type: "button", "aria-label": t("More"), onclick: step(1) }, "+"),
    ),
  );
}

const beingSent = new WeakSet();

/** A form that is sent again before `submit` has finished counts once. */
export function form(submit, ...children) {
  const onsubmit = async (event) => {
    const { target } = event;
    event.preventDefault();
    if (beingSent.has(target)) return;
    beingSent.add(target);
    try {
      await submit();
    } finally {
      beingSent.delete(target);
    }
  };
  return h("form", { onsubmit, novalidate: true, autocomplete: "off" }, children);
}

export const card = (title, ...children) => h("section.card", h("h2", title), children);
export const page = (title, ...children) => h(".page", h("h1", title), children);
