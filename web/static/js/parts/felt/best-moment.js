// @ts-check
// The best moment of a finished game, which its family has chosen.

/** @import { Game } from "../../core/payloads.js" */

import { t } from "../../core/i18n.js";
import { h } from "../../ui/dom.js";
import { nameTag } from "../../ui/name-tags.js";
import { dice } from "../../ui/pieces.js";
import { choiceName, roundName } from "../../words/games.js";
import { amount, handFaces, handKind } from "../../words/hands.js";

/** @param {Game} game */
export function bestMoment(game) {
  if (!game.best_moment) return null;
  const { seat, round, faces, hand, choice, amount: gain } = game.best_moment;
  const told = [
    choice && choiceName(game, choice),
    hand && handKind(game.game, hand),
    gain !== null && amount(game.game, gain),
    roundName(game, round),
  ];
  return h(
    "section.best-moment.centred",
    faces.length > 0 && dice(hand ? handFaces(game.game, hand) : faces),
    h(".column", h("h2.label", t("Best moment")), nameTag(game, seat), h("p", told.filter(Boolean).join(" · "))),
  );
}
