// The felt: whose turn it is, the dice, and what hangs on them.

import { app } from "../app.js";
import { livePicture } from "../camera/picture.js";
import { h } from "../dom.js";
import { pageOf } from "../games/index.js";
import { t, tn } from "../i18n.js";
import { preferences } from "../preferences.js";
import { gameName, roundName } from "../words/games.js";
import { playerUp, seatName } from "../words/players.js";
import { facts } from "./facts.js";
import { confetti, winners } from "./finale.js";
import { foot } from "./foot.js";
import { lastThrow } from "./last-throw.js";

function turnNote(game) {
  const { state } = game;
  if (state.draw)
    return `${t("Throw one die")} · ${state.draw.wins === "highest" ? t("Highest starts") : t("Lowest starts")}`;
  const own = pageOf(game.game).turnNote?.(game);
  if (own) return own;
  const left = state.throws_left != null && tn("{n} throw left", "{n} throws left", state.throws_left);
  const rampo = state.rampo && (state.rampo.for === "best" ? t("Rampo for best") : t("Rampo for worst"));
  const team = game.players[state.to_play].length > 1 && seatName(game, state.to_play);
  const notes = [pageOf(game.game).role, rampo, left, team].filter(Boolean);
  return notes.join(" · ") || t("Your throw");
}

function turn(game) {
  const name = playerUp(game);
  return h(
    ".turn",
    h("h1", { key: name, class: [name.length > 8 && "long", name.length > 15 && "longer"] }, name),
    h("p", turnNote(game)),
  );
}

function plaque(game) {
  const { round, phase, rounds } = game.state;
  return h(
    ".plaque",
    h("b", gameName(game.game)),
    h("span", roundName(game, rounds ? `${round}/${rounds}` : round, phase)),
  );
}

function preview({ fault, rendered }) {
  return !fault && preferences.get("preview", true) && h(".preview", livePicture(rendered ? 80 : 300));
}

export function track(game) {
  const { state } = game;
  const page = pageOf(game.game);
  const thrown = lastThrow(game);
  const layout = page.layout?.(game, thrown);
  const slate = h(
    ".slate",
    plaque(game),
    !layout && [h(".facts", facts(game), page.facts?.(game)), preview(app.table.camera)],
  );
  return h(
    "section.felt.track",
    { "aria-label": t("Table"), class: [layout && "with-layout", state.finished && "over"] },
    state.finished ? winners(game) : turn(game),
    layout || thrown,
    !state.finished && slate,
    h(
      ".foot",
      foot(game, app.table),
      game.demo && h("p.demo", t("Demo: rendered footage, not a real camera")),
    ),
    state.winners.length > 0 && confetti(),
  );
}
