// The end of a game: the winners' moment, the evening's tally, and the rematch.

import { app } from "../app.js";
import { h } from "../dom.js";
import { t, tn } from "../i18n.js";
import { icon, token } from "../pieces.js";
import { link } from "../widgets.js";
import { endingLine } from "../words/results.js";

const BIG = { class: "primary big" };

export function winners(game) {
  const line = endingLine(game);
  return h(
    ".turn.winners",
    game.state.loser === null ? game.state.winners.length > 0 && icon("crown") : icon("glass"),
    h("h1", { key: "winners", class: [line.length > 24 && "long", line.length > 60 && "longer"] }, line),
  );
}

export const confetti = () => h(".confetti", Array.from({ length: 12 }, token));

export function tally() {
  const { games, players } = app.table.tally;
  if (games === 0) return null;
  const entry = ({ name, wins }) =>
    h("li", h("span.name", name), h("b", { title: tn("{n} win", "{n} wins", wins) }, icon("crown"), wins));
  return h(
    "section.tally",
    h("h2.label", t("This evening"), " · ", tn("{n} game", "{n} games", games)),
    h("ol", players.map(entry)),
  );
}

export function afterGame(game) {
  const again = game.demo ? link(t("New game"), "#/new", BIG) : link(t("Rematch"), "#/new/rematch", BIG);
  const evening = tally();
  const review = link(t("Review"), `#/game/${game.id}`, { icon: "chart", class: !evening && "big" });
  return evening ? h(".pad.after", h(".keys", evening, review), again) : h(".pad.pair", review, again);
}
