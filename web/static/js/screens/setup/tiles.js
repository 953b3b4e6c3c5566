// @ts-check
// The games to choose from, in groups.

/** @import { CataloguedGame } from "../../core/payloads.js" */

import { app } from "../../core/app.js";
import { t, tn } from "../../core/i18n.js";
import { pageOf } from "../../games/index.js";
import { h } from "../../ui/dom.js";
import { dice, withFacesOf } from "../../ui/pieces.js";
import { chooseGame, draft } from "./draft.js";

/** @param {CataloguedGame} entry */
function tile({ id }) {
  const page = pageOf(id);
  const shown = withFacesOf(page, () => dice(page.faces));
  return h(
    "button.game-card",
    { type: "button", "aria-pressed": id === draft().game, onclick: () => chooseGame(id) },
    h("b", page.name),
    h("small", page.blurb),
    h("span", { "aria-hidden": true }, shown),
  );
}

/**
 * @param {CataloguedGame} entry
 * @returns {{title: string, line?: string}}
 */
const groupOf = ({ id, dice: count }) =>
  pageOf(id).group ?? { title: count ? tn("With {n} die", "With {n} dice", count) : t("Any dice") };

/** @param {string} title */
function group(title) {
  const games = app.catalogue?.games.filter((entry) => groupOf(entry).title === title) ?? [];
  const { line } = groupOf(games[0]);
  return h(
    ".game-group",
    { role: "group", "aria-label": title, "--games": games.length },
    h("div", h("h2.label", title), line && h("p.hint", line)),
    h(".game-cards", games.map(tile)),
  );
}

export function gameTiles() {
  const titles = new Set(app.catalogue?.games.map((entry) => groupOf(entry).title));
  return h(".game-groups", [...titles].map(group));
}
