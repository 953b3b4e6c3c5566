// Which screen the address names. A screen has view(argument), and may have enter(argument) to fetch what it shows,
// and leave().

import { app, redraw } from "./app.js";
import { closeDialog } from "./dialog.js";
import { loadEveryGame, loadGame } from "./games/index.js";
import * as table from "./table/screen.js";

const withGames = async (screen) => (await Promise.all([screen, loadEveryGame()]))[0];

// Only the table is part of the first load.
const SCREENS = {
  new: () => withGames(import("./setup/screen.js")),
  rules: () => withGames(import("./rules/screen.js")),
  history: () => withGames(import("./history/list.js")),
  game: () => withGames(import("./history/review.js")),
  stats: () => withGames(import("./history/stats.js")),
  camera: () => import("./camera/screen.js"),
  board: () => import("./board/links.js"),
  invite: () => import("./invite.js"),
};

export const route = { name: null, screen: null, argument: undefined };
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
  app.reviewed = null;
  Object.assign(route, { name, screen, argument });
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
