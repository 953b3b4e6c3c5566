// The end of a game: the winners' moment, the evening's tally, and the rematch.

import { app } from "../app.js";
import { h } from "../dom.js";
import { t, tn } from "../i18n.js";
import { icon, token } from "../pieces.js";
import { button, link } from "../widgets.js";
import { endingLine } from "../words/results.js";
import { shortName } from "../words/short-names.js";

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
  const { games, to_one_loser, players } = app.table.tally;
  if (games === 0) return null;
  const count = (n, mark, words) => h("b", { role: "img", title: words, "aria-label": words }, icon(mark), n);
  const entry = ({ name, wins, losses }) =>
    h(
      "li",
      h("span.name", shortName(name, players.map((each) => each.name))),
      to_one_loser < games && count(wins, "crown", tn("{n} win", "{n} wins", wins)),
      (losses > 0 || to_one_loser === games) && count(losses, "glass", tn("{n} loss", "{n} losses", losses)),
    );
  return h(
    "section.tally",
    h("h2.label", t("This evening"), " · ", tn("{n} game", "{n} games", games), to_one_loser === games && ` · ${t("Losses")}`),
    h("ol", players.map(entry)),
  );
}

export function afterGame(game) {
  const again = game.demo ? link(t("New game"), "#/new", BIG) : link(t("Rematch"), "#/new/rematch", BIG);
  const evening = tally();
  const review = link(t("Review"), `#/game/${game.id}`, { icon: "chart" });
  const share = button(t("Share"), async () => (await import("../history/share.js")).openShare(game.id), {
    icon: "upload",
  });
  return h(".pad.after", h(".keys", evening, h(".row", review, share)), again);
}
