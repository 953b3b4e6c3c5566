// The felt: whose turn it is, the dice, and what hangs on them.

import { fact } from "../../ui/fact.js";
import { dice } from "../../ui/pieces.js";
import { h } from "../../ui/dom.js";
import { pageOf } from "../../games/index.js";
import { t, tn } from "../../core/i18n.js";
import { fittedName, mark } from "../../ui/name-tags.js";
import { gameTitle, roundName } from "../../words/games.js";
import { diceToThrow } from "../../words/hands.js";
import { playerUp, seatName } from "../../core/players.js";
import { withShortNames } from "../../core/short-names.js";
import { bestMoment } from "./best-moment.js";
import { confetti, winners } from "./finale.js";
import { lastThrow } from "./last-throw.js";
import { podium } from "./podium.js";

function turnNote(game) {
  const { state } = game;
  if (state.draw)
    return `${t("Throw one die")} · ${state.draw.wins === "highest" ? t("Highest starts") : t("Lowest starts")}`;
  const own = pageOf(game.game).turnNote?.(game);
  if (own) return own;
  const left = state.throws_left != null && tn("{n} throw left", "{n} throws left", state.throws_left);
  const team = game.players[state.to_play].length > 1 && seatName(game, state.to_play).replaceAll(" & ", "\u00a0&\u00a0");
  const howMany = !state.throws_list_kept_dice && diceToThrow(state);
  const notes = [pageOf(game.game).role?.(game), left, howMany, team].filter(Boolean);
  return notes.join(" · ") || t("Your throw");
}

function turn(game) {
  const { to_play, member } = game.state;
  const name = playerUp(game);
  const note = turnNote(withShortNames(game));
  return h(
    ".turn.up-now",
    { key: `${to_play}/${member}`, "data-seat": to_play },
    mark(to_play),
    h("span.label", t("To play")),
    h("h1", { class: [name.length > 8 && "long", name.length > 15 && "longer"] }, fittedName(game, to_play, member ?? 0)),
    h("p", { class: note.length > 20 && "long" }, note),
  );
}

export const turnOrEnding = (game) => (game.state.finished ? winners(withShortNames(game)) : turn(game));

export function plaque(game) {
  const { round, phase, rounds } = game.state;
  return h(
    ".plaque.centred",
    h("b", gameTitle(game)),
    !game.state.finished && h("span", roundName(game, rounds ? `${round}/${rounds}` : round, phase)),
  );
}

/** Who is up and what they play for, and apart from that what has just happened. */
export function felt(game, { remedies, picture, said, toCheck = undefined }) {
  const { state } = game;
  const page = pageOf(game.game);
  const scene = h(".scene", h(".scene-room", h(".scene-parts", !state.finished && picture, lastThrow(game))));
  const drawn = state.draw?.faces.length > 0 && fact(t("Thrown so far"), dice(state.draw.faces));
  const layout = page.layout?.(game, scene);
  return h(
    "section.felt.track",
    { "aria-label": t("Table"), class: state.finished && "over" },
    plaque(game),
    h(".head", turnOrEnding(game), toCheck),
    state.finished ? h(".finale", podium(game), bestMoment(game)) : h(".facts", !layout && [drawn, page.facts?.(game)]),
    layout || scene,
    h(".foot.column", remedies, said, game.demo && h("p.demo", t("Demo: rendered footage, not a real camera"))),
    confetti(game),
  );
}
