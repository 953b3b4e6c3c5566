// @ts-check
// A finger that is on its way cannot stop. So when the page changes by itself, each control that is new, has moved or
// means something else is deaf for a moment.
//
// A control means what its label says, about whatever the `data-about` around it names: a throw's id, say. With
// `data-means` that stands in for a label that keeps changing. With `data-wary` it is guarded whoever changed the
// page, and against a second tap.

const DEAF_MS = 600;
const RUN_OF_TAPS = 3; // as many as a throw takes; someone who taps on after that means it
const CONTROLS = "button, a[href]";
const WARY = "[data-wary]";

/** @typedef {{control: Element, meaning: string, box: DOMRect}} Placed */

/**
 * The controls that are deaf. `disabled` is the aria-disabled that the control's own view gave it.
 * @type {Map<Element, {meaning: string, disabled: string | null, timer: number}>}
 */
const deaf = new Map();
let ignored = 0;
let unasked = false;

/** @type {{control: Element, spoilt: boolean} | null} */
let press = null;

/** Says that the next drawing comes of nothing that was done on this device. */
export function changesByItself() {
  unasked = true;
}

/** @param {() => void} draw */
export function guardingTaps(draw) {
  const watched = unasked ? CONTROLS : WARY;
  unasked = false;
  for (const [control, { disabled }] of deaf) setDisabled(control, disabled);
  const before = survey(watched);
  draw();
  for (const [control, state] of deaf) {
    state.disabled = control.getAttribute("aria-disabled");
    if (state.meaning === meaningOf(control)) setDisabled(control, "true");
    else hear(control); // the element now serves for another control
  }
  for (const now of survey(watched)) {
    if (before.some((then) => isSame(then, now))) continue;
    deafen(now.control);
    ignored = 0;
  }
}

/**
 * @param {string} selector
 * @returns {Placed[]}
 */
function survey(selector) {
  const inReach = document.querySelector("dialog[open]") ?? document;
  const controls = [...inReach.querySelectorAll(selector)];
  return controls
    .map((control) => ({ control, meaning: meaningOf(control), box: control.getBoundingClientRect() }))
    .filter(({ box }) => box.width > 0);
}

/** @param {Element} control */
function meaningOf(control) {
  const label = ["data-means", "href", "aria-label"].map((name) => control.getAttribute(name)).find(Boolean);
  const group = control.closest("[role=group]")?.getAttribute("aria-label");
  return [control.closest("[data-about]")?.getAttribute("data-about"), group, label ?? control.textContent].join("/");
}

/**
 * @param {Placed} then
 * @param {Placed} now
 */
const isSame = (then, now) => then.meaning === now.meaning && coversMiddle(now.box, then.box);

/**
 * @param {DOMRect} box
 * @param {DOMRect} other
 */
function coversMiddle(box, { x, y, width, height }) {
  const [across, down] = [x + width / 2, y + height / 2];
  return box.left <= across && across <= box.right && box.top <= down && down <= box.bottom;
}

/** @param {Element} control */
function deafen(control) {
  hear(control);
  const timer = setTimeout(() => hear(control), DEAF_MS);
  deaf.set(control, { meaning: meaningOf(control), disabled: control.getAttribute("aria-disabled"), timer });
  setDisabled(control, "true");
  if (press?.control === control) press.spoilt = true;
}

/** @param {Element} control */
function hear(control) {
  const state = deaf.get(control);
  if (!state) return;
  clearTimeout(state.timer);
  setDisabled(control, state.disabled);
  deaf.delete(control);
}

/**
 * @param {Element} control
 * @param {string | null} disabled
 */
function setDisabled(control, disabled) {
  if (disabled === null) control.removeAttribute("aria-disabled");
  else control.setAttribute("aria-disabled", disabled);
}

/** @param {Event} event */
const controlOf = ({ target }) => (target instanceof Element ? target.closest(CONTROLS) : null);

/** @param {PointerEvent} event */
function onPress(event) {
  const control = controlOf(event);
  press = control && { control, spoilt: deaf.has(control) };
}

/** @param {MouseEvent} event */
function onClick(event) {
  const control = controlOf(event);
  const pressedTooSoon = event.detail > 0 && press?.control === control && press.spoilt;
  press = null;
  if (!control) return;
  if (deaf.has(control) || pressedTooSoon) {
    event.preventDefault();
    event.stopPropagation();
    if (++ignored < RUN_OF_TAPS) for (const each of [...deaf.keys()]) deafen(each);
  } else if (control.matches(WARY)) {
    deafen(control);
  }
}

addEventListener("pointerdown", onPress, { capture: true });
addEventListener("click", onClick, { capture: true });
