// @ts-check
// The registry of page modules. A module is fetched when its game is first shown, so the first load holds only one.

/** @import { GamePage } from "./page.js" */

import { language } from "../i18n.js";

/** @type {Record<string, () => Promise<{page: () => GamePage}>>} */
const MODULES = {
  421: () => import("./rounds/simple-421.js"),
  "421-bar": () => import("./rounds/bar-421.js"),
  "zanzibar-chips": () => import("./rounds/zanzibar-chips.js"),
  zanzibar: () => import("./rounds/zanzibar.js"),
  zanzi: () => import("./rounds/zanzi.js"),
  yams: () => import("./scorecard/yams.js"),
  "poker-dice": () => import("./rounds/poker-dice.js"),
  sept: () => import("./bank/sept.js"),
  "passe-anglaise": () => import("./bank/passe-anglaise.js"),
  free: () => import("./free/free.js"),
};

/** @type {Record<string, () => GamePage>} */
const loaded = {};

/** @type {Record<string, GamePage>} */
const built = {};

/** @param {string} id */
export async function loadGame(id) {
  loaded[id] ??= (await MODULES[id]()).page;
}

export const loadEveryGame = () => Promise.all(Object.keys(MODULES).map(loadGame));

/** @param {string} id */
export const isLoaded = (id) => id in loaded;

/**
 * The words and parts of a game that is loaded, in the reader's language.
 * @param {string} id
 */
export function pageOf(id) {
  const key = `${language}/${id}`;
  built[key] ??= loaded[id]();
  return built[key];
}
