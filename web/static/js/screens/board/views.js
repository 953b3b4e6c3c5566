// @ts-check
// The board's two forms, made of the table's own parts.

/** @import { Game, Wins } from "../../core/payloads.js" */

import { t } from "../../core/i18n.js";
import { corrections, openMove } from "../../correct/move-panel.js";
import { pageOf } from "../../games/index.js";
import { bestMoment } from "../../parts/felt/best-moment.js";
import { felt, plaque, turnOrEnding } from "../../parts/felt/felt.js";
import { confetti } from "../../parts/felt/finale.js";
import { podium } from "../../parts/felt/podium.js";
import { ranking } from "../../sheet/ranking.js";
import { resultBanner } from "../../sheet/result.js";
import { roundJustSettled } from "../../sheet/rows.js";
import { sheet } from "../../sheet/sheet.js";
import { h } from "../../ui/dom.js";
import { nameTag } from "../../ui/name-tags.js";
import { dice } from "../../ui/pieces.js";
import { tally } from "../../ui/tally.js";

const MOST_TALLY_ROWS = 10;

/** @param {Game} game */
const about = ({ id, version }) => ({ "data-game": id, "data-version": version });

/**
 * The whole wall goes to the ending, since the podium has the sheet's names and scores.
 * @param {Game} game
 * @param {Wins} evening
 */
function ending(game, evening) {
  const early = game.state.ended_early && resultBanner(game, game.sheet.at(-1), openMove);
  return h(
    ".felt.over.ending",
    about(game),
    h(".outcome.column", h(".column", plaque(game), turnOrEnding(game)), podium(game), early),
    h(".looking-back.column", bestMoment(game), tally(evening, MOST_TALLY_ROWS)),
    game.demo && h("p.demo", t("Demo: rendered footage, not a real camera")),
    confetti(game),
  );
}

/**
 * @param {Game} game
 * @param {Wins} evening
 */
export function wall(game, evening) {
  if (game.state.finished) return ending(game, evening);
  const said = resultBanner(game, roundJustSettled(game), openMove);
  return h(
    ".wall.column",
    about(game),
    felt(game, { said, remedies: null, picture: null }),
    pageOf(game.game).scores?.(game, corrections) ?? sheet(game, game.sheet, openMove),
  );
}

/** @param {Game} game */
export function compact(game) {
  const thrown = game.last_throw;
  const last = thrown?.seat != null && [
    h("span.thrower.line", h("span.label", t("Last throw")), nameTag(game, thrown.seat, thrown.member)),
    dice(thrown.faces),
  ];
  return h(
    ".felt.overlay.column",
    { ...about(game), class: game.state.finished && "over" },
    plaque(game),
    turnOrEnding(game),
    game.state.finished ? bestMoment(game) : h(".last.apart", last),
    ranking(game),
  );
}

export const waitingForAGame = () => h(".felt.poster.welcome", dice([4, 2, 1]), h("h1", t("Waiting for a game")));
