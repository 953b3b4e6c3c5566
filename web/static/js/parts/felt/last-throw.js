// The large dice.

import { openMove } from "../../correct/move-panel.js";
import { h } from "../../ui/dom.js";
import { t } from "../../core/i18n.js";
import { nameTag } from "../../ui/name-tags.js";
import { die, doubt, faceName, icon } from "../../ui/pieces.js";
import { handText, handWorth, scoringDice, spokenKind, total } from "../../words/hands.js";

export const isDoubted = (thrown, seen) => !seen.sure && thrown.doubts.includes("faces");

function largeDie(game, thrown, place) {
  const seen = thrown.dice[place];
  const doubted = isDoubted(thrown, seen);
  const scores = scoringDice(thrown.hand, thrown.faces)?.[place];
  const label = [
    t("Correct die {number}, showing {face}", { number: place + 1, face: faceName(seen.face) }),
    seen.kept && t("Kept"),
    scores && t("This die scores"),
    doubted && t("Not sure"),
  ];
  return h(
    "button.large-die",
    {
      key: `${thrown.id}/${place}`, // a new element, so that a new throw tumbles in
      class: ["fallen", seen.kept && "kept", scores && "scoring", scores === false && "idle", doubted && "doubted"],
      "aria-label": label.filter(Boolean).join(", "),
      onclick: () => openMove(game, thrown, place),
    },
    die(seen.face),
    doubted && doubt(),
    seen.kept && h("span.tag", t("Kept")),
  );
}

function caption(game, thrown) {
  const { hand, faces } = thrown;
  const kind = hand && spokenKind(game.game, hand);
  return h(
    "button.caption-button.centred",
    { title: t("Correct this throw"), onclick: () => openMove(game, thrown) },
    h("span.thrower.line", h("span.unseen", t("Last throw")), nameTag(game, thrown.seat, thrown.member)),
    h(
      "span.hand.centred",
      icon("edit"),
      !hand?.scoring && h("b", hand ? handText(game.game, hand) : total(faces)),
      hand && [kind && h("span", kind), h("span.worth", handWorth(game.game, hand))],
    ),
  );
}

export function lastThrow(game) {
  const thrown = game.last_throw;
  const turnIsOver = thrown && !game.state.turn;
  const shown =
    thrown?.dice.map((_, place) => largeDie(game, thrown, place)) ??
    Array(game.state.dice).fill(h("span.large-die", die()));
  return h(
    ".thrown",
    { "data-about": thrown?.id, "data-seat": thrown?.seat, class: turnIsOver && "past" },
    h(".dice-space.middle", h(".large-dice", { "data-count": shown.length, "--count": shown.length }, shown)),
    thrown && caption(game, thrown),
  );
}
