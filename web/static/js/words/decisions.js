// @ts-check
// What the table asks, decides and foresees, in sentences for the felt and the caller.

/** @import { Game, Table } from "../core/payloads.js" */

import { listOf, t, tn } from "../core/i18n.js";
import { memberName, seatName } from "../core/players.js";
import { playOffOf } from "../games/index.js";
import { handText } from "./hands.js";
import { endingLine, resultLines } from "./results.js";

/** @typedef {Table["prompts"][number]} Prompt */
/** @typedef {NonNullable<Table["decided"]>} Decided */

/**
 * Why the table has had to work out what a throw was. It has no words for other doubts.
 * @param {string} doubt
 * @returns {string | undefined}
 */
export const workedOut = (doubt) =>
  ({
    count: t("Were these all the dice that were thrown?"),
    misfit: t("What followed puts this throw in doubt."),
    missed: t("zanzi missed a throw, and has guessed its dice."),
    passed_on: t("The dice were passed on too soon to stand, so the turn counts as lost."),
  })[doubt];

/**
 * @param {Game} game
 * @param {Prompt} asked
 * @returns {string}
 */
export function question(game, asked) {
  if (asked.kind === "face" && asked.why === "emblem") return t("Which face is the emblem?");
  if (asked.kind === "face" && asked.why === "unseen")
    return t("A die is out of view. Throw it again, or tap what it shows.");
  if (asked.kind === "check") return workedOut(asked.why) ?? "";
  if (asked.kind === "face") return tn("What does this die show?", "What do these dice show?", asked.places.length);
  if (asked.kind === "kept") return t("Which dice were kept?");
  if (asked.kind === "maybe") {
    return {
      handled: t("Count this as a throw?"),
      differs: t("Which dice fell?"),
      too_many: t("Too many dice fell, so nothing was counted. Throw again, or tap the throw in."),
      twice: t("Counted once. Was it a second throw?"),
      away:
        asked.faces.length > 0
          ? t("The camera was away. Was this a throw?")
          : t("zanzi could not watch for a moment. If a throw is missing, tap it in."),
      misfit: t("That number of dice could not be thrown, so nothing was counted. Check the throw before."),
      after_end: t("Was this one more throw in the last turn?"),
    }[asked.why];
  }
  const name = memberName(game, asked.seat, asked.member);
  const next = memberName(game, asked.next_seat, asked.next_member);
  // The last to play in one round may lead the next.
  return name === next ? t("The same turn, or a new one?") : t("{name} again, or {next}?", { name, next });
}

/**
 * @param {Game} game
 * @param {Decided} decided
 * @returns {string}
 */
export function decision(game, { kind, seat, member, hand, earlier }) {
  const values = { name: memberName(game, seat, member), hand: handText(game.game, hand) };
  // Where every throw of a turn scores, its last dice are not what was stood on. The result gives the points.
  if (hand.scoring && kind === "withdrew") return t("{name} threw again, so zanzi withdrew the stand.", values);
  if (hand.scoring) return t("zanzi stood for {name}.", values);
  if (kind === "withdrew") return t("{name} threw again after {hand}, so zanzi withdrew the stand.", values);
  return earlier
    ? t("Looking back, zanzi stood for {name} on {hand}.", values)
    : t("zanzi stood for {name} on {hand}.", values);
}

/** @param {number} throws */
export const waitingLine = (throws) =>
  tn("This throw counts as soon as it can be played.", "These throws count as soon as they can be played.", throws);

/**
 * @param {Game} game
 * @param {NonNullable<Game["if_stands"]>} ifStands
 * @returns {string}
 */
export function whatWouldFollow(game, ifStands) {
  const { seat, member, result, play_off, finished, next } = ifStands;
  const [why, ...consequences] = resultLines(game, result);
  const tied = play_off.map((each) => seatName(game, each));
  const lines = [
    ...(consequences.length > 0 ? consequences : [why]),
    tied.length > 0 && playOffOf(game).foreseen(listOf(tied)),
    finished && `${endingLine(game, ifStands)}.`,
  ].filter(Boolean);
  const upNext = next && t("{name} is next.", { name: memberName(game, next.seat, next.member) });
  return t("If {name} stands: {outcome}", { name: memberName(game, seat, member), outcome: lines.join(" ") || upNext });
}
