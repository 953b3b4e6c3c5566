// @ts-check
// The registry of page modules. A module is fetched when its game is first shown, so the first load holds only one.

/** @import { GamePage, PlayOff } from "./page.js" */

import { labelOptionsWith } from "../core/fields.js";
import { language } from "../core/i18n.js";

/** @type {Record<string, () => Promise<{page: () => GamePage}>>} */
const MODULES = {
  421: () => import("./rounds/simple-421.js"),
  "421-bar": () => import("./rounds/bar-421.js"),
  "zanzibar-chips": () => import("./rounds/zanzibar-chips.js"),
  zanzibar: () => import("./rounds/zanzibar.js"),
  zanzi: () => import("./rounds/zanzi.js"),
  yams: () => import("./scorecard/yams.js"),
  10000: () => import("./set-aside/ten-thousand.js"),
  "poker-dice": () => import("./rounds/poker-dice.js"),
  sept: () => import("./bank/sept.js"),
  "passe-anglaise": () => import("./bank/passe-anglaise.js"),
  free: () => import("./free/free.js"),
  points: () => import("./plain-sheet/points.js"),
};

/** @type {Record<string, () => GamePage>} */
const loaded = {};

/** @type {Record<string, GamePage>} */
const built = {};

/** @type {Record<string, Promise<unknown>>} */
const styled = {};

/** @param {string} href */
function loadStyles(href) {
  styled[href] ??= new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }));
  });
  return styled[href];
}

/** @param {string} id */
export async function loadGame(id) {
  if (isLoaded(id)) return;
  const { page } = await MODULES[id]();
  const { styles } = page();
  if (styles) await loadStyles(styles.href);
  loaded[id] = page;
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

/** For a game in which a play-off has come up. */
export const playOffOf = (/** @type {{game: string}} */ { game }) => /** @type {PlayOff} */ (pageOf(game).playOff);

/** Those of all the games, which must be loaded: each hand's name and heading. */
export const namedHands = () =>
  Object.entries(Object.assign({}, ...Object.keys(MODULES).map((id) => pageOf(id).namedHands)));

labelOptionsWith((id, option) => (isLoaded(id) ? pageOf(id).options[option]?.label : undefined));
