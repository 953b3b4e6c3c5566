// The one modal panel. It is drawn with the rest of the page, so it follows the game while it is open.

import { redraw } from "../core/app.js";
import { h, render } from "./dom.js";
import { t } from "../core/i18n.js";
import { notice } from "./notice.js";
import { iconButton } from "./widgets.js";

const element = document.querySelector("dialog"); // the board has none
let describe = null;
let fresh = false;

export const dialogIsOpen = () => describe !== null;

/** The function returns {title, body}, or null when its subject has gone and the panel should close. */
export function openDialog(describeDialog) {
  describe = describeDialog;
  fresh = true;
  redraw();
}

export function closeDialog() {
  describe = null;
  redraw();
}

/** Closes the panel if this comes to anything. A slow answer leaves alone any panel that was opened meanwhile. */
export async function closeAfter(pending) {
  const open = describe;
  if ((await pending) && describe === open) closeDialog();
}

export function drawDialog() {
  const content = describe?.();
  if (!content) {
    describe = null;
    if (element.open) element.close();
    render(element);
    return;
  }
  const heading = h(
    ".dialog-head.apart",
    h("h2", { id: "dialog-title" }, content.title),
    iconButton("close", t("Close"), closeDialog),
  );
  render(element, h(".dialog-body", heading, content.body, notice()));
  if (!element.open) element.showModal();
  if (fresh)
    (
      element.querySelector(".focus-here input, .focus-here [aria-pressed=true]") ?? element.querySelector("button")
    ).focus();
  fresh = false;
}

element?.addEventListener("cancel", closeDialog);
element?.addEventListener("click", (event) => {
  if (event.target === element) closeDialog(); // the backdrop
});
