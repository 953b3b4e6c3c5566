// @ts-check
// The board's two forms, made of the table's own parts.

/** @import { Game } from "../payloads.js" */

import { h } from "../dom.js";
import { pageOf } from "../games/index.js";
import { t } from "../i18n.js";
import { nameTag } from "../name-tags.js";
import { dice } from "../pieces.js";
import { sheet } from "../sheet/sheet.js";
import { roundJustSettled } from "../table/decided.js";
import { ranking } from "../table/ranking.js";
import { resultBanner } from "../table/result.js";
import { felt, plaque, turnOrEnding } from "../table/track.js";

/** @param {Game} game */
const about = ({ id, version }) => ({ "data-game": id, "data-version": version });

/** @param {Game} game */
export function wall(game) {
  const said = resultBanner(game, roundJustSettled(game));
  return h(
    ".wall",
    about(game),
    felt(game, { said, remedies: null, picture: null }),
    ranking(game),
    pageOf(game.game).scores?.(game) ?? sheet(game, game.sheet),
  );
}

/** @param {Game} game */
export function compact(game) {
  const thrown = game.last_throw;
  const last = thrown?.seat != null && [
    h("span.thrower", h("span.label", t("Last throw")), nameTag(game, thrown.seat, thrown.member)),
    dice(thrown.faces),
  ];
  return h(".felt.overlay", about(game), plaque(game), turnOrEnding(game), h(".last", last), ranking(game));
}

export const waitingForAGame = () => h(".felt.poster.welcome", dice([4, 2, 1]), h("h1", t("Waiting for a game")));
