// Starts the page and draws it.

import { isWriting } from "./actions.js";
import { app, drawWith, redraw } from "./app.js";
import { keepAwake } from "./awake.js";
import { callOut } from "./caller.js";
import { aimingStrip } from "./camera/aiming.js";
import { dialogIsOpen, drawDialog } from "./dialog.js";
import { render } from "./dom.js";
import { isLoaded, pageOf } from "./games/index.js";
import { header } from "./header.js";
import { loadLanguage } from "./i18n.js";
import { joinScreen } from "./join.js";
import { notice } from "./notice.js";
import { withFacesOf } from "./pieces.js";
import { preferences } from "./preferences.js";
import { prepareFor, recoverRoute, route, showRoute } from "./router.js";
import { soundFor } from "./sounds.js";
import { follow } from "./stream.js";
import { fillPad } from "./table/dice-in-view.js";
import { onKey } from "./table/keys.js";
import { linger } from "./table/overtaken.js";
import { changesByItself, guardingTaps } from "./tap-guard.js";
import { applyTheme } from "./theme.js";
import { warnings } from "./warnings.js";

function draw() {
  const screen = app.session?.joined === false ? joinScreen() : app.table && route.screen?.view(route.argument);
  drawDialog();
  const inSetUpView = route.name === "camera";
  const aiming = app.table && aimingStrip(app.table.camera, inSetUpView);
  render(document.querySelector("header"), header(route.name === "table", inSetUpView), warnings(), aiming);
  render(document.querySelector("main"), screen, !dialogIsOpen() && notice());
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
follow(onTable);
