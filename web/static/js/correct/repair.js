// Sends corrections. One that would upset later moves is shown first, with a repair where the table has one.

import { edit } from "../core/actions.js";
import { gameById } from "../core/app.js";
import { closeAfter, openDialog } from "../ui/dialog.js";
import { t } from "../core/i18n.js";
import { notify } from "../core/notice.js";
import { question } from "./later-moves.js";

const change = (game, details) => send(game, { version: game.version, ...details });

export const replaceMove = (game, { index }, move) => change(game, { op: "replace", index, move });
export const insertMove = (game, index, move) => change(game, { op: "insert", index, move });
export const removeMove = (game, { index }) => change(game, { op: "remove", index });
export const answerLate = (game, { id, op, index, faces }) =>
  change(game, { op, index, move: { type: "throw", faces }, answers: id });
export const giveTo = (op, game, { index }, more) => change(game, { op, index, ...more });

async function send(game, wanted) {
  try {
    await closeAfter(edit(game, wanted));
  } catch (refusal) {
    if (!refusal.answer?.anyway) return notify(refusal.message);
    ask(game, question(game, wanted, refusal.answer, (chosen) => send(game, { ...wanted, ...chosen })));
  }
}

/** The question was about this version of the game, and lapses with it. */
function ask(game, describe) {
  openDialog(() => {
    if (gameById(game.id)?.version === game.version) return describe();
    notify(t("The game has moved on, so nothing was changed."));
    return null;
  });
}
