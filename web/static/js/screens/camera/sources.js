// @ts-check
// Choosing the camera: a phone's browser, one that is plugged in, or a stream.

/** @import { Camera } from "../../core/payloads.js" */

import { get, noAnswer, orNotify, post, Refusal } from "../../core/api.js";
import { app, redraw } from "../../core/app.js";
import { t } from "../../core/i18n.js";
import { notify } from "../../core/notice.js";
import { faultName, remedy } from "../../parts/camera/faults.js";
import { h } from "../../ui/dom.js";
import { button, card, chips, form } from "../../ui/widgets.js";
import { anotherPhone, isPhone, usePhone } from "./phone-code.js";

/** @type {string[]} */
let cameras = [];
/** @type {string[]} The names of those whose addresses zanzi remembers. */
let streams = [];

/** The address stays until it gives a picture. It may hold a password, so it is kept in memory only. */
const address = { typed: "", refusal: "", triedAs: "" };

export async function listCameras() {
  if (app.session?.guest) return;
  const found = await orNotify(get("/ui/camera/choices"));
  cameras = found?.choices ?? [];
  streams = found?.streams ?? [];
  redraw();
}

/** @param {string} source */
async function useSource(source) {
  await orNotify(post("/ui/camera/source", { source, remembered: streams.includes(source) }));
  await listCameras();
}

async function forgetStream() {
  await orNotify(post("/ui/camera/forget"));
  await listCameras();
}

/**
 * Makes a choice of the webcam that zanzi took by itself.
 * @param {Camera} camera
 */
export const keepSource = ({ name, chosen }) => !chosen && cameras.includes(name) && useSource(name);

async function useStream() {
  Object.assign(address, { refusal: "", triedAs: "" });
  try {
    address.triedAs = (await post("/ui/camera/source", { source: address.typed.trim() })).camera.name;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.message === noAnswer())
      notify(error.message); // the address is not at fault
    else address.refusal = error.message;
  }
  await listCameras();
}

/** @param {Camera} camera */
function addressError({ name, fault }) {
  if (address.refusal || name !== address.triedAs || !name) return address.refusal;
  if (!fault) Object.assign(address, { typed: "", triedAs: "" });
  return fault && fault !== "connecting" ? `${faultName(fault)}. ${remedy(fault) ?? ""}` : "";
}

/** @param {Camera} camera */
function streamForm(camera) {
  const error = addressError(camera);
  /** @param {{target: HTMLInputElement}} event */
  const oninput = ({ target }) => {
    Object.assign(address, { typed: target.value, refusal: "", triedAs: "" });
    redraw();
  };
  return form(
    useStream,
    h("label.label", { for: "stream" }, t("Or the address of a phone's stream")),
    h(
      ".row.tight",
      h("input", {
        id: "stream",
        inputmode: "url",
        autocapitalize: "off",
        placeholder: "192.168.1.20:8080",
        "aria-invalid": Boolean(error),
        "aria-describedby": "stream-error",
        value: address.typed,
        oninput,
      }),
      h("button.button", t("Use")),
    ),
    h("p.callout", { id: "stream-error", role: "alert" }, error),
  );
}

/** @param {Camera} camera */
export const streamAddress = (camera) =>
  app.session?.host
    ? streamForm(camera)
    : h("p.hint", t("A phone's stream can be chosen on the computer that runs zanzi."));

/**
 * @param {Camera} camera
 * @param {unknown} more what follows the usual choices
 */
export function sources(camera, more) {
  if (app.session?.guest) return card(t("Which camera"), h("p", t("A guest cannot choose the camera.")));
  const { name, fault } = camera;
  const names = [...new Set([...cameras, ...streams, name])].filter(Boolean);
  const label = (/** @type {string} */ each) => (each === name && isPhone(camera) ? t("Phone") : each);
  const options = [...names.map((each) => [each, label(each)]), ["none", t("No camera")]];
  const chosen = fault === "none_chosen" ? "none" : name;
  const choose = (/** @type {string} */ source) => source !== chosen && useSource(source);
  return card(
    t("Which camera"),
    !isPhone(camera) && button(t("Use a phone as the camera"), usePhone, { class: fault && "primary" }),
    chips(t("Which camera"), options, chosen, choose),
    h(
      ".row",
      button(t("Look again"), listCameras),
      isPhone(camera) && !fault && anotherPhone(),
      app.session?.host && streams.includes(name) && button(t("Forget this stream"), forgetStream),
    ),
    more,
  );
}
