// @ts-check
// A game in brief: how it ended, its date and its scores.

/** @import { Summary } from "../../core/payloads.js" */

import { dateAndTime, t } from "../../core/i18n.js";
import { withShortNames } from "../../core/short-names.js";
import { inUnit } from "../../sheet/rows.js";
import { h } from "../../ui/dom.js";
import { nameTag } from "../../ui/name-tags.js";
import { icon } from "../../ui/pieces.js";
import { gameTitle } from "../../words/games.js";
import { endingLine } from "../../words/results.js";

/** @param {Summary} game */
export function pastGame(game) {
  const date = dateAndTime(new Date(game.updated * 1000));
  const sign = (/** @type {number} */ seat) =>
    game.loser === null
      ? game.winners.includes(seat) && icon("crown")
      : seat === game.loser && h("span.loses.line", icon("glass"));
  const scores = game.scores.map((score, seat) =>
    h("li.line", sign(seat), nameTag(game, seat), h("b", inUnit(game, score))),
  );
  return h(
    "div",
    h("h2", gameTitle(game), " · ", game.finished ? endingLine(withShortNames(game), game) : t("Unfinished")),
    h(
      "p.hint",
      game.dated ? date : t("Imported {date}", { date }),
      game.demo && ` · ${t("Demo: rendered footage, not a real camera")}`,
    ),
    h("ul.scores", scores),
  );
}
