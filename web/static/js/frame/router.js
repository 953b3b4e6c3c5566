// Which screen the address names. A screen has view(argument), and may have enter(argument) to fetch what it shows,
// and leave().

import { app, redraw } from "../core/app.js";
import { current, dismissNotice } from "../core/notice.js";
import { closeDialog } from "../ui/dialog.js";
import { loadEveryGame, loadGame } from "../games/index.js";
import * as table from "../screens/table/screen.js";

const withGames = async (screen) => (await Promise.all([screen, loadEveryGame()]))[0];

// Only the table is part of the first load.
const SCREENS = {
  new: () => withGames(import("../screens/setup/screen.js")),
  rules: () => withGames(import("../screens/rules/screen.js")),
  history: () => withGames(import("../screens/history/list.js")),
  game: () => withGames(import("../screens/history/review.js")),
  stats: () => withGames(import("../screens/history/stats.js")),
  camera: () => import("../screens/camera/screen.js"),
  board: () => import("../screens/devices/board-links.js"),
  invite: () => import("../screens/devices/invite.js"),
};

export const route = { path: "", name: null, screen: null, argument: undefined };
let loadFailed = false;

export async function showRoute() {
  const hash = location.hash;
  const [, wanted, argument] = hash.split("/");
  const name = Object.keys(SCREENS).includes(wanted) ? wanted : "table";
  const screen = name === "table" ? table : await SCREENS[name]().catch(() => null);
  loadFailed ||= !screen;
  if (!screen || hash !== location.hash) return;
  const moved = route.name !== null && route.name !== name;
  if (moved) route.screen.leave?.();
  if (moved && !current?.action) dismissNotice(); // it was about the screen that is left
  app.reviewed = null;
  Object.assign(route, { path: hash.slice("#/".length), name, screen, argument });
  closeDialog();
  screen.enter?.(argument);
  redraw();
  if (moved) {
    scrollTo(0, 0);
    document.querySelector("main").focus({ preventScroll: true });
  }
}

/** Whether the page has what it needs to show this table. */
export async function prepareFor({ game }) {
  try {
    if (game) await loadGame(game.game);
    return true;
  } catch {
    loadFailed = true;
    return false;
  }
}

/** A browser does not ask again for a module that once failed to load. */
export function recoverRoute() {
  if (loadFailed) location.reload();
}
