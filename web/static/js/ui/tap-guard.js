// @ts-check
// A tap never lands on a control that took its place a moment ago, since a finger that is on its way cannot stop. So
// a control that is new, has moved or means something else is deaf for a moment, wherever a finger may be heading:
//
// - everywhere, if the page changed by itself;
// - where another control was, if the change is a slow answer to a tap;
// - where the finger last was, if the answer came at once. Quick taps on other controls are meant.
//
// A control means what its label says, about whatever the `data-about` around it names: a throw's id, say. With
// `data-means` that stands in for a label that keeps changing. One that stays as it is takes every tap, as a digit
// must, unless it has `data-once`. With `data-wary` it is also guarded wherever the finger was.

const DEAF_MS = 600;
const AT_ONCE_MS = 300;
const SECOND_TAP_MS = 800;
const NEXT_FACE_MS = 1000;
const SAME_THROW_MS = 1500;
const FINGERTIP_PX = 16; // a second tap lands a little off, and the browser gives it to the nearest control
const RUN_OF_TAPS = 3; // or as many as a throw takes, by `data-dice`; someone who taps on after that means it
const CONTROLS = "button, a[href]";
const WARY = "[data-wary]";
const ONCE = `${WARY}, [data-once], [role=switch]`;
const FACE = "[data-dice] .face-key";

/** @typedef {{control: Element, meaning: string, box: DOMRect}} Placed */
/** @typedef {{x: number, y: number}} Point */

/**
 * The controls that are deaf. `disabled` is the aria-disabled that the control's own view gave it.
 * @type {Map<Element, {meaning: string, disabled: string | null, timer: number, isForSecondTap: boolean}>}
 */
const deaf = new Map();
let ignored = 0;
let unasked = false;

/** @type {{control: Element, spoilt: boolean} | null} */
let press = null;

/**
 * The last tap or key that the page took.
 * @type {{at: number, control?: Element, meaning?: string, point?: Point}}
 */
let last = { at: -Infinity };

/** Runs while another tap may be that tap's second. */
let doubling = 0;

/** Runs while a face that was ignored may belong to the same throw as the next. */
let lostFace = 0;

/** @type {{gap: number, isSecond: boolean, follows?: "face" | "lost_face"}} `follows`: what was tapped a moment before */
let tap = { gap: Infinity, isSecond: false };

/** For a key that takes every tap, and has to judge for itself: how the tap that it is handling came. */
export const thisTap = () => tap;

/** Says that the next drawing comes of nothing that was done on this device. */
export function changesByItself() {
  unasked = true;
}

/** @param {() => void} draw */
export function guardingTaps(draw) {
  const [byItself, since] = [unasked, performance.now() - last.at];
  unasked = false;
  for (const [control, { disabled }] of deaf) setDisabled(control, disabled);
  const before = survey();
  draw();
  for (const [control, state] of deaf) {
    state.disabled = control.getAttribute("aria-disabled");
    if (state.meaning === meaningOf(control)) setDisabled(control, "true");
    else hear(control); // the element now serves for another control
  }
  for (const now of survey().values()) {
    const { control, meaning, box } = now;
    const then = before.get(control);
    const isKnown = then?.meaning === meaning;
    if (isKnown && then.box.x === box.x && then.box.y === box.y && then.box.width === box.width) continue;
    const hasCome = !isKnown || !covers(box, middle(then.box));
    // A button may also grow into the place of one that has gone.
    const tookAPlace = () =>
      [...before.values()].some(
        (old) =>
          !(isKnown && old === then) && (covers(box, middle(old.box)) || (hasCome && covers(old.box, middle(box)))),
      );
    const isExposed = since < SECOND_TAP_MS && isUnderTheFinger(now) && !(isKnown && isUnderTheFinger(then));
    const secondTapMs = isExposed ? SECOND_TAP_MS - since : 0;
    if ((hasCome && (byItself || control.matches(WARY))) || ((byItself || since > AT_ONCE_MS) && tookAPlace())) {
      deafen(control, Math.max(DEAF_MS, secondTapMs));
      ignored = 0;
    } else if (isExposed) {
      deafen(control, secondTapMs, true);
    }
  }
}

/** @returns {Map<Element, Placed>} */
function survey() {
  const inReach = document.querySelector("dialog[open]") ?? document;
  const placed = [...inReach.querySelectorAll(CONTROLS)]
    .map((control) => ({ control, meaning: meaningOf(control), box: control.getBoundingClientRect() }))
    .filter(({ box }) => box.width > 0);
  return new Map(placed.map((each) => [each.control, each]));
}

/** @param {Element} control */
function meaningOf(control) {
  const label = ["data-means", "href", "aria-label"].map((name) => control.getAttribute(name)).find(Boolean);
  const group = control.closest("[role=group]")?.getAttribute("aria-label");
  return [control.closest("[data-about]")?.getAttribute("data-about"), group, label ?? control.textContent].join("/");
}

/**
 * A key has no place: pressed again, it goes to the same element.
 * @param {Placed} placed
 */
const isUnderTheFinger = ({ control, meaning, box }) =>
  last.point ? covers(box, last.point, FINGERTIP_PX) : control === last.control && meaning !== last.meaning;

/** @param {DOMRect} box */
const middle = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/**
 * @param {DOMRect} box
 * @param {Point} point
 */
const covers = (box, { x, y }, reach = 0) =>
  box.left - reach <= x && x <= box.right + reach && box.top - reach <= y && y <= box.bottom + reach;

/**
 * @param {Element} control
 * @param {number} ms
 * @param {boolean} [isForSecondTap] then a tap elsewhere ends it
 */
function deafen(control, ms, isForSecondTap = false) {
  hear(control);
  const timer = setTimeout(() => hear(control), ms);
  const disabled = control.getAttribute("aria-disabled");
  deaf.set(control, { meaning: meaningOf(control), disabled, timer, isForSecondTap });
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
  // The second of two taps that opened a panel would close it again, if it fell beside it.
  const onBackdropTooSoon = event.target instanceof HTMLDialogElement && performance.now() - last.at < SECOND_TAP_MS;
  const isIgnored = onBackdropTooSoon || (control && (deaf.has(control) || pressedTooSoon));
  if (control?.matches(FACE) && (isIgnored || control.matches("[aria-disabled=true]"))) loseFace();
  else if (control && !isIgnored) take(control, event);
  if (!isIgnored) return;
  event.preventDefault();
  event.stopPropagation();
  if (control && !deaf.get(control)?.isForSecondTap) ignoreTheRun(control);
}

/**
 * @param {Element} control
 * @param {MouseEvent} event
 */
function take(control, event) {
  const [at, meaning] = [performance.now(), meaningOf(control)];
  const follows = lostFace ? "lost_face" : doubling && last.control?.matches(FACE) ? "face" : undefined;
  tap = { gap: at - last.at, isSecond: doubling > 0 && meaning === last.meaning, follows };
  last = { at, control, meaning, point: event.detail > 0 ? { x: event.clientX, y: event.clientY } : undefined };
  forgetLostFace();
  clearTimeout(doubling);
  doubling = setTimeout(() => (doubling = 0), SECOND_TAP_MS);
  for (const [other, { isForSecondTap }] of deaf) if (isForSecondTap) hear(other);
  if (control.matches(ONCE)) deafen(control, SECOND_TAP_MS, true);
}

function loseFace() {
  clearTimeout(lostFace);
  lostFace = setTimeout(forgetLostFace, SAME_THROW_MS);
}

function forgetLostFace() {
  clearTimeout(lostFace);
  lostFace = 0;
}

/**
 * A throw is ignored whole, since its last faces would otherwise begin another.
 * @param {Element} control
 */
function ignoreTheRun(control) {
  const dice = control.closest("[data-dice]")?.getAttribute("data-dice");
  const isOver = ++ignored >= (dice ? Math.max(2, Number(dice)) : RUN_OF_TAPS);
  for (const each of [...deaf.keys()]) {
    if (isOver) hear(each);
    else deafen(each, control.matches(".face-key") ? NEXT_FACE_MS : DEAF_MS);
  }
  if (!isOver) return;
  ignored = 0;
  forgetLostFace();
}

function onTyping() {
  last = { at: performance.now() };
}

addEventListener("pointerdown", onPress, { capture: true });
addEventListener("click", onClick, { capture: true });
addEventListener("keydown", onTyping, { capture: true });
addEventListener("input", onTyping, { capture: true });
