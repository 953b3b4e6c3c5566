// One passing message at the top of the screen.

import { redraw } from "./app.js";

const SHOWN_MS = 10_000;
export let current = null;
let timer;

/** An action, {label, run}, becomes a button beside the text. */
export function notify(text, action) {
  current = { text, action };
  clearTimeout(timer);
  timer = setTimeout(dismissNotice, SHOWN_MS);
  redraw();
}

/** For when its cause has gone. */
export function withdraw(text) {
  if (current?.text === text) dismissNotice();
}

export function dismissNotice() {
  current = null;
  redraw();
}
