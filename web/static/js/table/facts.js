// What stands beside the dice: the hands to beat, and what is played for.

import { h } from "../dom.js";
import { number, t } from "../i18n.js";
import { nameTag } from "../name-tags.js";
import { dice, pile } from "../pieces.js";

export const fact = (label, value, note) =>
  h(".fact", h("span.label", label), h(".value", value), note && h("span.note", note));

function handsToBeat(game) {
  const { to_beat, to_escape, draw } = game.state;
  const held = (label, { hand, seat }) => fact(label, dice(hand.faces), nameTag(game, seat));
  return [
    to_beat && held(t("To beat"), to_beat),
    to_escape && to_escape.seat !== to_beat?.seat && held(t("Worst so far"), to_escape),
    draw?.faces.length > 0 && fact(t("Thrown so far"), dice(draw.faces)),
  ];
}

function playedFor({ pot, target }) {
  return [
    pot > 0 && fact(t("Pot"), [pile(pot), h("b.pot", number(pot))]),
    target && fact(t("Target"), h("b", number(target))),
  ];
}

export const facts = (game) => [handsToBeat(game), playedFor(game.state)];
