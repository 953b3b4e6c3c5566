// Who stands where.

import { h } from "../ui/dom.js";
import { pageOf } from "../games/index.js";
import { t } from "../core/i18n.js";
import { nameTag } from "../ui/name-tags.js";
import { icon, pile } from "../ui/pieces.js";
import { roomForScores, score } from "./score.js";
import { unitName } from "../words/hands.js";

/** What the ranking and the sheet's heading both show of a seat. */
export function standingOf({ state }, seat) {
  const { to_play, loser, left, out } = state;
  const wins = loser === null && state.winners.includes(seat);
  const gone = (left.includes(seat) && t("Left")) || (out.includes(seat) && t("Safe"));
  return {
    classes: [gone && "gone", wins && "winner", seat === loser && "loses", left.includes(seat) && "left"],
    isUp: seat === to_play,
    sign: [
      wins ? icon("crown") : gone && h("span.tag", gone),
      seat === loser && [icon("glass"), h("span.unseen", t("The loser"))],
    ],
  };
}

function standing(game, seat, tag) {
  const { scores, places } = game.state;
  const { classes, isUp, sign } = standingOf(game, seat);
  return h(
    "li.line",
    { key: seat, class: classes, "data-seat": seat, "aria-current": isUp },
    h("span.place.middle", places[seat]),
    h("span.who", tag(game, seat), sign),
    pageOf(game.game).unit.piled && scores[seat] > 0 && pile(scores[seat]),
    score(game, seat),
  );
}

export function ranking(game, tag = nameTag) {
  const seats = game.players.length;
  const half = Math.ceil(seats / 2); // the compact board has two columns, and a phone's strip two rows from four seats
  return h(
    "section.card.ranking",
    { class: seats > 4 && "crowded", "data-seats": seats, "--rows": half, "--columns": seats < 4 ? seats : half, ...roomForScores(game) },
    h(".card-head.apart", h("h2", t("Ranking")), h("span.label", unitName(game.game))),
    h(
      "ol",
      game.state.ranking.map((seat) => standing(game, seat, tag)),
    ),
  );
}
