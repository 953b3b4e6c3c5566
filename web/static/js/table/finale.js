// The end of a game: the winners' moment, the evening's tally, and the rematch.

import { app } from "../app.js";
import { h } from "../dom.js";
import { t, tn } from "../i18n.js";
import { icon, token } from "../pieces.js";
import { link } from "../widgets.js";
import { winnersLine } from "../words/results.js";

export function winners(game) {
  const line = winnersLine(game);
  return h(".turn.winners", game.state.winners.length > 0 && icon("crown"), h("h1", { key: "winners", class: line.length > 24 && "long" }, line));
}

export const confetti = () => h(".confetti", Array.from({ length: 12 }, token));

export function tally() {
  const { games, players } = app.table.tally;
  if (games === 0) return null;
  const entry = ({ name, wins }) => h("li", h("span.name", name), h("b", { title: tn("{n} win", "{n} wins", wins) }, icon("crown"), wins));
  return h("section.tally", h("h2.label", t("This evening"), " · ", tn("{n} game", "{n} games", games)), h("ol", players.map(entry)));
}

export function afterGame(game) {
  return h(
    ".pad.after",
    h(".keys", tally(), h(".row", link(t("Review"), `#/game/${game.id}`, { icon: "chart" }))),
    game.demo ? link(t("New game"), "#/new", { class: "primary big" }) : link(t("Rematch"), "#/new/rematch", { class: "primary big" }),
  );
}
