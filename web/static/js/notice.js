// One passing message at the top of the screen.

import { redraw } from "./app.js";
import { h } from "./dom.js";
import { t } from "./i18n.js";
import { iconButton } from "./widgets.js";

const SHOWN_MS = 10_000;
let current = null;
let timer;

/** An action, {label, run}, becomes a button beside the text. */
export function notify(text, action) {
  current = { text, action };
  clearTimeout(timer);
  timer = setTimeout(dismissNotice, SHOWN_MS);
  redraw();
}

export function dismissNotice() {
  current = null;
  redraw();
}

export function notice() {
  const act = () => {
    const { run } = current.action;
    dismissNotice();
    run();
  };
  return h(
    ".notices",
    { role: "alert" },
    current &&
      h(
        ".notice",
        h("p", current.text),
        current.action && h("button.button", { onclick: act }, current.action.label),
        iconButton("close", t("Close"), dismissNotice),
      ),
  );
}
