// @ts-check
// The board: a page that only shows the game, on a wall or inside another page.

/** @import { Board } from "./core/payloads.js" */

import { keepAwake } from "./core/awake.js";
import { loadLanguage } from "./core/i18n.js";
import { loadGame, pageOf } from "./games/index.js";
import { watch } from "./screens/board/connection.js";
import { compact, waitingForAGame, wall } from "./screens/board/views.js";
import { h, render, withoutControls } from "./ui/dom.js";
import { withFacesOf } from "./ui/pieces.js";
import { applyTheme } from "./ui/theme.js";

const asked = new URLSearchParams(location.search);
const isCompact = asked.has("compact");

/** @type {Board | null} */
let newest = null;
let loadFailed = false;

/** @param {Board | null} board */
async function show(board) {
  if (loadFailed) return location.reload(); // a browser does not ask again for a module that once failed to load
  newest = board;
  const game = board?.game;
  try {
    if (game) await loadGame(game.game);
  } catch {
    loadFailed = true;
  }
  if (loadFailed || board !== newest) return;
  const [withGame, without] = isCompact ? [compact, () => null] : [wall, waitingForAGame];
  const view = () => withoutControls(game ? withGame(game, board.tally) : board && without());
  withFacesOf(game && pageOf(game.game), () => render(document.querySelector("main"), view()));
  keepAwake(!isCompact && game?.state.finished === false);
}

/** @param {string | null} trouble */
const warn = (trouble) =>
  render(document.querySelector("header"), h(".warnings", { role: "alert" }, trouble && h("p", trouble)));

applyTheme();
await loadLanguage(asked.get("lang") ?? "");
watch(asked.get("watch"), show, warn);
