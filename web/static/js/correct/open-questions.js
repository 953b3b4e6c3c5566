// @ts-check
// Why a throw is marked, and the answers to the questions that nobody answered at the time.

/** @import { Game, Question, Throw } from "../core/payloads.js" */

import { markLooked } from "../core/actions.js";
import { t } from "../core/i18n.js";
import { closeDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { dice } from "../ui/pieces.js";
import { button } from "../ui/widgets.js";
import { question, workedOut } from "../words/decisions.js";
import { answerLate } from "./repair.js";

/**
 * What the felt said to do at the time would now add a throw to a later turn.
 * @param {Game} game
 * @param {Question} asked
 */
function lookingBack(game, asked) {
  if (asked.why === "too_many") return t("Too many dice fell at about this point, so a throw may be missing.");
  if (asked.why === "away" && asked.faces.length === 0)
    return t("zanzi could not watch at about this point, so a throw may be missing.");
  return question(game, asked);
}

/**
 * @param {Game} game
 * @param {Question} asked
 * @param {Throw} thrown which it marks
 */
function lateAnswers(game, asked, thrown) {
  const dismiss = () => {
    closeDialog();
    markLooked(game, asked);
  };
  const isAnotherThrow = asked.why !== "differs";
  // Of two throws, the one that was recorded first came first.
  const asSecondThrow = { ...asked, op: "insert", index: asked.index + (thrown.by === "camera" ? 0 : 1) };
  return h(
    ".callout.stack",
    { key: asked.id, "data-about": asked.id },
    h("p", lookingBack(game, asked), " ", isAnotherThrow && dice(asked.faces)),
    h(
      ".row",
      asked.op &&
        button(isAnotherThrow ? t("Count it") : [t("The camera's"), " ", dice(asked.faces)], () =>
          answerLate(game, asked),
        ),
      !isAnotherThrow && button(t("Both"), () => answerLate(game, asSecondThrow)),
      button(t("Leave the sheet as it is"), dismiss),
    ),
  );
}

/**
 * @param {Game} game
 * @param {Throw} thrown
 */
export function openQuestions(game, thrown) {
  return [
    thrown.doubts.includes("thrown") && h("p.callout", t("These dice may have been set down, and not thrown.")),
    thrown.doubts.includes("turn") && h("p.callout", t("This may have been another player's throw.")),
    thrown.doubts.map(workedOut).map((why) => why && h("p.callout", why)),
    thrown.questions.map((asked) => lateAnswers(game, asked, thrown)),
  ];
}
