// The table's questions. None of them stops play.

import { answerBoth, answerOffer, markLooked } from "../../core/actions.js";
import { openMove } from "../../correct/move-panel.js";
import { giveTo, replaceMove } from "../../correct/repair.js";
import { h } from "../../ui/dom.js";
import { t } from "../../core/i18n.js";
import { dice } from "../../ui/pieces.js";
import { button } from "../../ui/widgets.js";
import { question } from "../../words/decisions.js";
import { memberName } from "../../core/players.js";
import { whichFace } from "./which-face.js";

const PRIMARY = { class: "primary" };

function whoseThrow(game, asked) {
  const name = memberName(game, asked.seat, asked.member);
  const next = memberName(game, asked.next_seat, asked.next_member);
  const sameName = name === next; // the last to play in one round may lead the next
  const answer = (label, reading) =>
    reading === asked.played
      ? button(label, () => markLooked(game, asked), { ...PRIMARY, icon: "check" })
      : button(label, () => giveTo(reading, game, asked, { confirm: true }), PRIMARY);
  return [
    [dice(asked.faces), " ", question(game, asked)],
    answer(sameName ? t("Same turn") : name, "same_player"),
    answer(sameName ? t("New turn") : next, "next_player"),
  ];
}

function keptDice(game, asked) {
  const other = ({ kept, faces }) => button(dice(kept), () => replaceMove(game, asked, { type: "throw", faces }));
  return [
    question(game, asked),
    button(dice(asked.kept), () => markLooked(game, asked), { ...PRIMARY, icon: "check" }),
    asked.choices.map(other),
  ];
}

function whichFell(game, asked) {
  return [
    question(game, asked),
    button(dice(game.last_throw.faces), () => answerOffer(game, asked, false), { ...PRIMARY, icon: "check" }),
    button(dice(asked.faces), () => answerOffer(game, asked, true), PRIMARY),
    button(t("Both"), () => answerBoth(game, asked)),
  ];
}

function maybeThrow(game, asked) {
  if (asked.why === "differs") return whichFell(game, asked);
  if (!asked.op) return [question(game, asked), button(t("OK"), () => answerOffer(game, asked, false))];
  return [
    [question(game, asked), " ", dice(asked.faces)],
    button(t("Count it"), () => answerOffer(game, asked, true), PRIMARY),
    button(t("No"), () => answerOffer(game, asked, false)),
  ];
}

function checkThrow(game, asked) {
  return [
    [question(game, asked), " ", asked.why !== "passed_on" && dice(asked.faces)],
    button(t("Looks right"), () => markLooked(game, asked), { ...PRIMARY, icon: "check" }),
    button(t("Change"), () => openMove(game, { ...asked, type: "throw" })),
  ];
}

const PROMPTS = { face: whichFace, whose_throw: whoseThrow, kept: keptDice, check: checkThrow, maybe: maybeThrow };

export function prompt(game, asked) {
  const [heading, ...answers] = PROMPTS[asked.kind](game, asked);
  const props = { key: asked.kind, "data-about": JSON.stringify(asked) };
  return h(".banner.prompt", props, h("h2", { role: "alert" }, heading), h(".row", answers));
}
