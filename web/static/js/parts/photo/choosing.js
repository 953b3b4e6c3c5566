// @ts-check
// The ways to give the page a photo: the device's camera, its files, or a drop.

import { t } from "../../core/i18n.js";
import { h } from "../../ui/dom.js";
import { button } from "../../ui/widgets.js";

/**
 * @param {(file: File) => void} use
 * @param {{label: string, icon?: string, class: string, capture?: string}} way
 */
function fileButton(use, { label, capture, ...props }) {
  /** @param {{target: HTMLInputElement}} event */
  const onchange = ({ target }) => {
    const file = target.files?.[0];
    target.value = ""; // or the same file could not be chosen again
    if (file) use(file);
  };
  /** @param {{currentTarget: {nextElementSibling: HTMLInputElement}}} event */
  const open = ({ currentTarget }) => currentTarget.nextElementSibling.click();
  const accept = capture ? "image/*" : "image/*,.heic,.heif";
  return [button(label, open, props), h("input", { type: "file", hidden: true, accept, capture, onchange })];
}

/**
 * With `capture`, a tablet opens its camera and offers no files, so there is a button for each.
 * @param {(file: File) => void} use
 */
export const photoButtons = (use) =>
  h(
    ".row.photo-buttons",
    fileButton(use, { label: t("Take a photo"), icon: "camera", class: "take", capture: "environment" }),
    fileButton(use, { label: t("Choose a photo"), class: "choose" }),
  );

/**
 * Anywhere on the page, since a drop that misses would make the browser leave it.
 * @param {() => boolean} isWanted
 * @param {(file: File) => void} use
 */
export function takeDroppedPhotos(isWanted, use) {
  /** @param {DragEvent} event */
  const take = (event) => {
    if (!isWanted() || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    if (event.type === "drop" && file) use(file);
  };
  addEventListener("dragover", take);
  addEventListener("drop", take);
}
