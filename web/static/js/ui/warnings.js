// Strips under the header, for as long as what the page shows cannot be taken at face value.

import { Refusal } from "../core/api.js";
import { app, redraw } from "../core/app.js";
import { h } from "./dom.js";
import { dateAndTime, t } from "../core/i18n.js";
import { preferences } from "../core/preferences.js";
import { iconButton } from "./widgets.js";

/** It names only the file. The computer that has it also says in which folder. */
function storageWarning(warning) {
  const { time, path } = warning.values;
  const values = { ...warning.values, time: time && dateAndTime(new Date(time.replace(" ", "T"))) };
  const where = path && app.session?.folder && t("The data folder is {path}.", { path: app.session.folder });
  return [new Refusal(0, { ...warning, values }).message, where && h("span.data-folder", " ", where)];
}

export const storageWarnings = () => (app.table?.warnings ?? []).map(storageWarning);

const closable = (text, close, look) =>
  h("p.row.tight", { class: look }, h("span.spring", text), iconButton("close", t("Close"), close));

/** Until it is closed. The history goes on showing them all. */
function storageStrip() {
  const all = (app.table?.warnings ?? []).map(({ error }) => error).join();
  if (!all || all === preferences.get("warned")) return null;
  const close = () => {
    preferences.set("warned", all);
    redraw();
  };
  const [first, ...others] = storageWarnings();
  const more = others.length > 0 && ` ${t("The history names more.")}`;
  return closable([first, more], close, app.table.warnings.every(({ harmless }) => harmless) && "harmless");
}

let slowIsClosed = false;

/** On a phone it takes the room of the dice or a question, so it gives way. The camera's status goes on saying so. */
function slowStrip() {
  const isSlow = app.table?.camera.advice.includes("too_slow");
  if (!isSlow) slowIsClosed = false;
  if (!isSlow || slowIsClosed || app.table?.prompts.length) return null;
  const close = () => {
    slowIsClosed = true;
    redraw();
  };
  return closable(
    t("The computer is not keeping up with the camera, so throws may be missed. Close other programs on it."),
    close,
  );
}

export function warnings() {
  const trouble = app.table?.trouble;
  const lines = [
    app.link === "lost" && t("Connection lost. The scores may be behind. Trying again…"),
    trouble && `${t("The last throw was not saved.")} ${new Refusal(0, trouble).message}`,
  ];
  return h(
    ".warnings",
    { role: "alert" },
    lines.map((line) => line && h("p", line)),
    slowStrip(),
    storageStrip(),
  );
}
