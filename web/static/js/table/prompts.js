// The table's questions. None of them stops play.

import { answerOffer, markLooked } from "../actions.js";
import { giveToNextPlayer, replaceMove } from "../correct/repair.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { dice } from "../pieces.js";
import { button } from "../widgets.js";
import { memberName } from "../words/players.js";

const PRIMARY = { class: "primary" };

function whoseThrow(game, asked) {
  const name = memberName(game, asked.seat, asked.member);
  const next = memberName(game, asked.next_seat, asked.next_member);
  const sameName = name === next; // the last to play in one round may lead the next
  return [
    sameName ? t("The same turn, or a new one?") : t("{name} again, or {next}?", { name, next }),
    button(sameName ? t("Same turn") : name, () => markLooked(game, asked), PRIMARY),
    button(sameName ? t("New turn") : next, () => giveToNextPlayer(game, asked, { confirm: true }), PRIMARY),
  ];
}

function keptDice(game, asked) {
  const other = ({ kept, faces }) => button(dice(kept), () => replaceMove(game, asked, { type: "throw", faces }));
  return [
    t("Which dice were kept?"),
    button(dice(asked.kept), () => markLooked(game, asked), { ...PRIMARY, icon: "check" }),
    asked.choices.map(other),
  ];
}

function maybeThrow(game, asked) {
  return [
    [
      asked.why === "twice" ? t("Counted once. Was it a second throw?") : t("Count this as a throw?"),
      " ",
      dice(asked.faces),
    ],
    button(t("Count it"), () => answerOffer(game, true), PRIMARY),
    button(t("No"), () => answerOffer(game, false)),
  ];
}

export function prompt(game, asked) {
  const [question, ...answers] = { whose_throw: whoseThrow, kept: keptDice, maybe: maybeThrow }[asked.kind](
    game,
    asked,
  );
  const props = { key: asked.kind, "data-about": JSON.stringify(asked) };
  return h(".banner.prompt", props, h("h2", { role: "alert" }, question), h(".row", answers));
}
