// @ts-check
// The league table: each player's games, results and named hands.

/** @import { PlayerWins, Wins } from "../../core/payloads.js" */

import { number, t } from "../../core/i18n.js";
import { namedHands } from "../../games/index.js";
import { exportAs } from "../../parts/sharing/export.js";
import { h } from "../../ui/dom.js";
import { csv, download } from "../../ui/files.js";
import { button, card } from "../../ui/widgets.js";

/** @typedef {[heading: string, value: (player: PlayerWins) => number]} Column */

/** @type {(named: [string, string]) => Column} */
const handColumn = ([name, heading]) => [heading, (player) => player.hands[name] ?? 0];

/** @type {(hands?: Column[]) => Column[]} */
const columns = (hands = namedHands().map(handColumn)) => [
  [t("Games"), (player) => player.games],
  [t("Wins"), (player) => player.wins],
  [t("Losses"), (player) => player.losses],
  ...hands,
];

/** @param {Column[]} all */
const headings = (all) => [t("Player"), ...all.map(([heading]) => heading)];

/** @param {PlayerWins[]} players */
function save(players) {
  const rows = players.map((player) => [player.name, ...columns().map(([, value]) => value(player))]);
  download("zanzi-league.csv", csv([headings(columns()), ...rows]));
}

/**
 * @param {Wins} results
 * @param {(name: string) => void} rename
 */
export function leagueCard({ players }, rename) {
  const title = t("League table");
  if (players.length === 0) return card(title, h("p.hint", t("No games here.")));
  const hands = namedHands().map(handColumn);
  const shown = columns(hands.filter(([, value]) => players.some(value))); // most tables play few of the games
  const row = (/** @type {PlayerWins} */ player) =>
    h(
      "tr",
      { key: player.name },
      h(
        "th",
        { scope: "row" },
        h(
          "button.name",
          { "aria-label": `${t("Rename")}: ${player.name}`, onclick: () => rename(player.name) },
          player.name,
        ),
      ),
      shown.map(([, value]) => h("td", number(value(player)))),
    );
  const heads = headings(shown).map((heading) => h("th", { scope: "col" }, h("span", heading)));
  return card(
    title,
    h("table.league", h("thead", h("tr", heads)), h("tbody", players.map(row))),
    h(
      ".row.tight",
      h("p.hint.spring", t("A loss is a game played to one loser. Tap a name to change it.")),
      button("CSV", () => save(players), exportAs("CSV")),
    ),
  );
}
