// Setting up the camera: its picture, what is wrong with it, and which one to use.

import { get, orNotify, post } from "../api.js";
import { app, redraw } from "../app.js";
import { watchDemo } from "../demo.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { icon } from "../pieces.js";
import { button, card, chips, form, link, page } from "../widgets.js";
import { setAiming } from "./aiming.js";
import { outlineControls, outlineOverlay, setCorners } from "./outline.js";
import { livePicture } from "./picture.js";
import { adviceName, faultName } from "./status.js";
import { certificateOffer, streamRemedy } from "./stream.js";

let cameras = [];

export function enter() {
  setCorners(null);
  listCameras();
  if (!app.table.camera.rendered) setAiming(true); // nobody aims the demo's clip
}

export const leave = () => setAiming(false);

async function listCameras() {
  cameras = (await orNotify(get("/ui/camera/choices")))?.choices ?? [];
  redraw();
}

const useSource = (source) => orNotify(post("/ui/camera/source", { source }));

async function useStream() {
  const input = document.querySelector("#stream");
  if (await useSource(input.value.trim())) input.value = ""; // it may hold a password
}

function remedy(fault) {
  const remedies = {
    unplugged: t("Check the cable. On a Mac you may have to restart zanzi."),
    frozen: t("The picture has stopped changing. zanzi keeps trying to reconnect."),
    black: t("Take off the lens cover, or switch on a light."),
    busy: t("Close the other program that is using the camera."),
    denied: t("Allow camera access in the computer's privacy settings."),
  };
  return remedies[fault] ?? streamRemedy(fault);
}

function noPicture({ fault }) {
  return h(
    ".felt.poster",
    icon("no-camera"),
    h("h2", faultName(fault) ?? t("No camera")),
    h("p", remedy(fault)),
    certificateOffer({ fault }),
    h("p", t("Every game can be played by tapping in the dice.")),
    h(
      ".row",
      link(t("Play by tap"), app.table.game ? "#/" : "#/new"),
      button(t("Watch the demo"), watchDemo, { icon: "play" }),
    ),
  );
}

function picture(camera) {
  return h(
    "div",
    h(".viewfinder", livePicture(80), outlineOverlay(camera.outline)),
    camera.rendered && h("p.callout", t("Demo: rendered footage, not a real camera")),
    h(
      "div",
      { role: "status" },
      camera.advice.map((advice) => h("p.callout.advice", adviceName(advice))),
    ),
  );
}

function sources({ name, fault }) {
  const names = name && !cameras.includes(name) ? [...cameras, name] : cameras;
  const options = [...names.map((each) => [each, each]), ["none", t("No camera")]];
  const chosen = fault === "none_chosen" ? "none" : name;
  return card(
    t("Which camera"),
    chips(t("Which camera"), options, chosen, (source) => source !== chosen && useSource(source)),
    h(".row", button(t("Look again"), listCameras)),
    app.session.host ? streamForm() : h("p.hint", t("A phone's stream can be chosen on the computer that runs zanzi.")),
  );
}

function streamForm() {
  return form(
    useStream,
    h("label.label", { for: "stream" }, t("Or the address of a phone's stream")),
    h(
      ".row.tight",
      h("input", { id: "stream", inputmode: "url", autocapitalize: "off", placeholder: "192.168.1.20:8080" }),
      h("button.button", t("Use")),
    ),
  );
}

export function view() {
  const { camera } = app.table;
  return page(
    t("Camera"),
    h(
      ".columns",
      camera.fault ? noPicture(camera) : picture(camera),
      h(
        ".stack",
        !camera.fault &&
          card(
            t("The track"),
            h("p", t("Point the camera down at the track, in even light. Each die should get a mark.")),
            outlineControls(camera.outline),
          ),
        sources(camera),
      ),
    ),
  );
}
