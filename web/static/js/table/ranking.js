// Who stands where.

import { h } from "../dom.js";
import { pageOf } from "../games/index.js";
import { number, signed, t } from "../i18n.js";
import { icon, pile } from "../pieces.js";
import { unitName } from "../words/hands.js";
import { seatName } from "../words/players.js";

function standing(game, seat) {
  const { scores, places, to_play, loser, left, out } = game.state;
  const winners = loser === null ? game.state.winners : [];
  const { unit } = pageOf(game.game);
  const gone = (left.includes(seat) && t("Left")) || (out.includes(seat) && t("Safe"));
  return h(
    "li",
    { key: seat, class: [gone && "gone", (winners.includes(seat) || seat === loser) && "winner"], "aria-current": seat === to_play },
    h("span.place", places[seat]),
    h("span.name", seatName(game, seat)),
    winners.includes(seat) ? icon("crown") : gone && h("span.tag", gone),
    seat === loser && [icon("glass"), h("span.unseen", t("The loser"))],
    unit.piled && scores[seat] > 0 && pile(scores[seat]),
    h("b.score", unit.signed ? signed(scores[seat]) : number(scores[seat])),
  );
}

export function ranking(game) {
  const own = pageOf(game.game).scores?.(game);
  if (own) return own;
  return h(
    "section.card.ranking",
    { class: game.players.length > 5 && "crowded" },
    h(".card-head", h("h2", t("Ranking")), h("span.label", unitName(game.game))),
    h(
      "ol",
      game.state.ranking.map((seat) => standing(game, seat)),
    ),
  );
}
