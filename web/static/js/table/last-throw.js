// The large dice, and the one-tap remedies for a throw that should not be there.

import { openMove } from "../correct/move.js";
import { giveToNextPlayer, removeMove } from "../correct/repair.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { crop, die } from "../pieces.js";
import { button } from "../widgets.js";
import { handKind, handWorth, total } from "../words/hands.js";
import { memberName } from "../words/players.js";

function largeDie(game, thrown, place) {
  const seen = thrown.dice[place];
  const doubted = !seen.sure && thrown.doubts.length > 0;
  const label = [t("Correct die {number}, showing {face}", { number: place + 1, face: seen.face }), seen.kept && t("Kept"), doubted && t("Not sure")];
  return h(
    "button.large-die",
    {
      key: `${thrown.id}/${place}`, // a new element, so that a new throw tumbles in
      class: [seen.kept && "kept", doubted && "doubted"],
      "aria-label": label.filter(Boolean).join(", "),
      onclick: () => openMove(game, thrown, place),
    },
    die(seen.face),
    doubted && [h("span.doubt", "?"), crop(seen)],
    seen.kept && h("span.tag", t("Kept")),
  );
}

function caption(game, thrown) {
  const { hand, faces } = thrown;
  const inHand = game.state.throws_used > 0;
  return h(
    "p.hand",
    !inHand && h("span.thrower", memberName(game, thrown.seat, thrown.member)),
    h("b", hand ? hand.digits : total(faces)),
    hand && [hand.kind !== "421" && h("span", handKind(hand)), h("span.worth", handWorth(game.state.unit, hand))],
  );
}

export function lastThrow(game) {
  const thrown = game.last_throw;
  if (!thrown) {
    return h(".thrown", h(".large-dice", { "data-count": game.state.dice }, Array.from({ length: game.state.dice }, () => h("span.large-die", die()))));
  }
  return h(
    ".thrown",
    h(".large-dice", { "data-count": thrown.dice.length }, thrown.dice.map((_, place) => largeDie(game, thrown, place))),
    caption(game, thrown),
    h(
      ".remedies",
      button(t("Doesn't count"), () => removeMove(game, thrown)),
      thrown.next_player !== null && button(t("That was the next player's throw"), () => giveToNextPlayer(game, thrown)),
    ),
  );
}
