// The menu: the other screens, joining, leaving and ending, and the settings.

import { changeSettings, play } from "../core/actions.js";
import { app, redraw } from "../core/app.js";
import { setCaller } from "./caller.js";
import { comingAndGoing } from "./coming-and-going.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { pageOf } from "../games/index.js";
import { language, languages, loadLanguage, t } from "../core/i18n.js";
import { deviceName, standing } from "../parts/devices/words.js";
import { preferences } from "../core/preferences.js";
import { photoAsTheThrow } from "../screens/table/photo-throw.js";
import { trySounds } from "./sounds.js";
import { hasVoice, noVoice, speechIsOffered } from "./speech.js";
import { applyTheme } from "../ui/theme.js";
import { button, choice, link, toggle } from "../ui/widgets.js";

export function openMenu() {
  openDialog(() => app.table && { title: t("Menu"), body: [places(), endings(), app.table.game && photoAsTheThrow(app.table.game), tableSettings(), deviceSettings()] });
}

function places() {
  const place = (label, path, icon) => link(label, `#/${path}`, { icon, onclick: closeDialog });
  return h(
    "nav.tiles",
    place(t("New game"), "new", "add"),
    place(t("Rules"), "rules", "book"),
    place(t("History"), "history", "history"),
    place(t("Statistics"), "stats", "chart"),
    place(t("Camera"), "camera", "camera"),
    !app.session.guest && place(t("Add a device"), "invite", "join"),
    place(t("Board"), "board", "screen"),
  );
}

function playAndClose(move) {
  closeDialog();
  play(app.table.game, move);
}

function endings() {
  const legal = app.table.game?.state.legal ?? [];
  return h(
    ".row",
    legal.length > 0 && pageOf(app.table.game.game).menu?.(app.table.game),
    legal.length > 0 && comingAndGoing(app.table.game),
    legal.includes("end") && button(t("End the game now"), () => playAndClose({ type: "end" })),
  );
}

function tableSettings() {
  const setting = (name, label, hint) =>
    toggle(label, app.table.settings[name], (on) => changeSettings({ [name]: on }), hint);
  return h(
    "section",
    h("h3", t("For the whole table")),
    setting("coach", t("Coach"), t("Shows which dice to keep, and the odds.")),
    setting("row_gesture", t("Row gesture"), t("Push the dice into a line to stand.")),
    setting("guess_turns", t("Guess who threw"), t("zanzi stands for a player who passes the dice on, or waits on a good hand.")),
  );
}

function remember(name, apply) {
  return async (value) => {
    preferences.set(name, value);
    await apply?.(value);
    redraw();
  };
}

function deviceSettings() {
  const preference = (name, fallback, label, hint, apply) =>
    toggle(label, preferences.get(name, fallback), remember(name, apply), hint);
  const { device } = app.session;
  const callerHint = hasVoice() ? t("Speaks each hand, who is next, and any question.") : noVoice();
  const themes = [
    ["system", t("Automatic")],
    ["light", t("Light")],
    ["dark", t("Dark")],
  ];
  return h(
    "section",
    h("h3", t("On this device")),
    device && h("p.hint", `${deviceName(device)} · ${standing(device)}`),
    speechIsOffered && preference("caller", false, t("Caller"), callerHint, setCaller),
    preference("sounds", false, t("Sounds"), t("When a throw is read, is in doubt or ends a round."), trySounds),
    preference("awake", true, t("Keep the screen on"), t("If it still sleeps, turn off the device's auto-lock.")),
    preference("preview", true, t("Show the camera's picture")),
    preference("keypad", false, t("Always show the keypad")),
    choice(t("Theme"), themes, preferences.get("theme", "system"), remember("theme", applyTheme)),
    choice(t("Language"), Object.entries(languages), language, remember("language", loadLanguage)),
  );
}
