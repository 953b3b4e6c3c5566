// The end of a round: who pays whom and why, marked while a doubtful throw is behind it.

import { openMove } from "../correct/move.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { doubt } from "../pieces.js";
import { resultLines } from "../words/results.js";

export function doubtMark(game, round) {
  if (!round.doubtful) return null;
  const doubted = round.turns.flatMap((turn) => turn.moves).find((move) => move.doubts?.length);
  return h("button.button.check-this", { onclick: () => openMove(game, doubted) }, doubt(), t("Check"));
}

export function resultText(game, round) {
  const [why, ...consequences] = resultLines(game, round?.result);
  return why && h("p", h("b", why), " ", consequences.join(" "));
}

/** Stays until the next round's first move. After that the sheet still has it. */
export function resultBanner(game, round) {
  const text = resultText(game, round);
  return text && h(".banner.result", { key: round.number }, text, doubtMark(game, round));
}
