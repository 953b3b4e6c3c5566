// What stands beside the dice: the hands to beat, and what is played for.

import { h } from "../../ui/dom.js";
import { number, t } from "../../core/i18n.js";
import { nameTag } from "../../ui/name-tags.js";
import { dice, pile } from "../../ui/pieces.js";
import { fact } from "../../ui/fact.js";

function handsToBeat(game) {
  const { to_beat, to_escape } = game.state;
  const held = (label, { hand, seat }) => fact(label, dice(hand.faces), nameTag(game, seat));
  return [
    to_beat && held(t("To beat"), to_beat),
    to_escape && to_escape.seat !== to_beat?.seat && held(t("Worst so far"), to_escape),
  ];
}

function playedFor({ pot, target }) {
  return [
    pot > 0 && fact(t("Pot"), [pile(pot), h("b.pot", number(pot))]),
    target && fact(t("Target"), h("b", number(target))),
  ];
}

function tied(game) {
  const seats = game.state.rampo?.seats;
  return seats && fact(t("Tied"), h("span.tied.centred", seats.map((seat) => nameTag(game, seat))));
}

export const facts = (game) => [tied(game), handsToBeat(game), playedFor(game.state)];
