// @ts-check
// The evening's wins and losses.

/** @import { Wins } from "../core/payloads.js" */

import { number, t, tn } from "../core/i18n.js";
import { h } from "./dom.js";
import { fittedName } from "./name-tags.js";
import { icon } from "./pieces.js";

/** @typedef {{count: "wins" | "losses", sign: string, heading: string}} Column */

/**
 * Where every game had a loser, what matters is who paid.
 * @param {Wins} evening
 * @returns {Column[]}
 */
function columnsOf({ games, to_one_loser }) {
  /** @type {Column[]} */
  const [wins, losses] = [
    { count: "wins", sign: "crown", heading: t("Wins") },
    { count: "losses", sign: "glass", heading: t("Losses") },
  ];
  return to_one_loser === 0 ? [wins] : to_one_loser === games ? [losses] : [wins, losses];
}

/**
 * @param {Wins} evening
 * @param {number} [mostRows] more players are shown in two halves, side by side
 */
export function tally(evening, mostRows = 4) {
  const { games, players } = evening;
  if (games === 0) return null;
  const columns = columnsOf(evening);
  const everyone = { players: players.map(({ name }) => [name]) };
  const rows = players.map((player, place) =>
    h(
      "tr",
      h("th", { scope: "row" }, fittedName(everyone, place)),
      columns.map(({ count }) => h("td", { class: player[count] === 0 && "none" }, number(player[count]))),
    ),
  );
  const half = Math.ceil(rows.length / 2);
  const parts = rows.length > mostRows ? [rows.slice(0, half), rows.slice(half)] : [rows];
  const isHalved = parts.length > 1;
  const title = [
    t("This evening"),
    tn("{n} game", "{n} games", games),
    isHalved && columns.length === 1 && columns[0].heading,
  ];
  const headings = columns.map(({ sign, heading }) =>
    h(
      "th",
      { scope: "col", title: heading },
      h("span.line", icon(sign), h("span", { class: isHalved && "unseen" }, heading)),
    ),
  );
  return h(
    "section.tally",
    { class: isHalved && "halved" },
    h("h2.label", title.filter(Boolean).join(" · ")),
    parts.map((part) => h("table", h("thead", h("tr", h("td"), headings)), h("tbody", part))),
  );
}
