// Starts the page and draws it.

import { isWriting } from "./core/actions.js";
import { app, drawWith, redraw } from "./core/app.js";
import { keepAwake } from "./core/awake.js";
import { callOut } from "./frame/caller.js";
import { aimingStrip } from "./parts/camera/aiming.js";
import { dialogIsOpen, drawDialog } from "./ui/dialog.js";
import { render } from "./ui/dom.js";
import { isLoaded, pageOf } from "./games/index.js";
import { header } from "./frame/header.js";
import { loadLanguage } from "./core/i18n.js";
import { joinScreen } from "./screens/devices/join.js";
import { notice } from "./ui/notice.js";
import { withFacesOf } from "./ui/pieces.js";
import { preferences } from "./core/preferences.js";
import { prepareFor, recoverRoute, route, showRoute } from "./frame/router.js";
import { soundFor } from "./frame/sounds.js";
import { follow } from "./core/event-stream.js";
import { fillPad } from "./screens/table/pad/dice-in-view.js";
import { onKey } from "./screens/table/pad/keyboard.js";
import { linger } from "./screens/table/pad/overtaken.js";
import { checkPhoto } from "./screens/table/photo-throw.js";
import { forgetPhoto, tryPhoto } from "./screens/table/try-dice.js";
import { takeDroppedPhotos } from "./parts/photo/choosing.js";
import { changesByItself, guardingTaps } from "./ui/tap-guard.js";
import { applyTheme } from "./ui/theme.js";
import { warnings } from "./ui/warnings.js";

function draw() {
  const screen = app.session?.joined === false ? joinScreen() : app.table && route.screen?.view(route.argument);
  drawDialog();
  const inSetUpView = route.name === "camera";
  const aiming = app.table && aimingStrip(app.table.camera, inSetUpView);
  render(document.querySelector("header"), header(route.name === "table", inSetUpView), warnings(), aiming);
  render(document.querySelector("main"), screen, !dialogIsOpen() && notice());
  document.querySelector("main").dataset.path = route.path;
  keepAwake(preferences.get("awake", true) && app.table?.game?.state.finished === false);
}

function pageInView() {
  const game = route.name === "table" ? app.table?.game : app.reviewed;
  return game && isLoaded(game.game) ? pageOf(game.game) : null;
}

let newest;

async function onTable(table, witnessed) {
  newest = table;
  recoverRoute();
  if (!(await prepareFor(table)) || table !== newest) return;
  const shown = app.table?.game;
  // The answer to a tap can overtake the stream.
  if (witnessed && shown && shown.id === table.game?.id && shown.version > table.game.version) return;
  const first = !app.table;
  const thrown = table.game?.last_throw;
  const justRead = thrown?.by === "camera" && thrown.id !== shown?.last_throw?.id;
  if (shown && (justRead || !isWriting())) {
    changesByItself();
    linger(shown, table.game);
  }
  app.table = table;
  if (first) showRoute();
  if (table.game) forgetPhoto();
  fillPad(table);
  callOut(table, witnessed);
  soundFor(table, witnessed);
  redraw();
}

applyTheme();
await loadLanguage();
drawWith(() => guardingTaps(() => withFacesOf(pageInView(), draw)));
addEventListener("hashchange", () => app.table && showRoute());
addEventListener("keydown", (event) => route.name === "table" && !dialogIsOpen() && onKey(event));
takeDroppedPhotos(
  () => route.name === "table" && app.table !== null,
  (file) => (app.table.game ? checkPhoto(app.table.game, file) : tryPhoto(file)),
);
follow(onTable);
