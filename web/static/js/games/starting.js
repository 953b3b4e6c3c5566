// @ts-check
// Puts a game on the table, and goes there.

import { get, orNotify, post } from "../core/api.js";
import { app, go } from "../core/app.js";
import { dismissNotice } from "../core/notice.js";
import { isLoaded } from "./index.js";

/**
 * @param {string} path
 * @param {object} [body]
 */
async function sitDown(path, body) {
  const [before, from] = [app.table?.game?.id, location.hash];
  if (!(await orNotify(post(path, body)))) return false;
  const table = await orNotify(get("/ui/table"));
  // The stream may have brought this game already, and with later news. It also brings one that is not yet loaded.
  const isNews = app.table?.game?.id === before && table?.game && table.game.id !== before;
  if (isNews && isLoaded(table.game.game)) app.table = table;
  if (location.hash !== from) return true; // the player has gone elsewhere meanwhile
  dismissNotice();
  const isAtTheForm = location.hash.startsWith("#/new"); // Back must not return to it
  if (isAtTheForm) location.replace("#/");
  else go("");
  scrollTo(0, 0); // the welcome and the table are one screen to the router
  return true;
}

export const startGame = (/** @type {object} */ file) => sitDown("/api/games", file);
export const resumeGame = (/** @type {string} */ id) => sitDown(`/ui/games/${id}/resume`);
export const startDemo = () => sitDown("/ui/demo");
export const startDemoInstead = () => sitDown("/ui/demo", { confirm: true });
