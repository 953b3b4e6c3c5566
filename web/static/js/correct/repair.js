// Sends corrections. One that would upset later moves is shown first, with a repair where the table has one.

import { edit } from "../actions.js";
import { gameById, redraw } from "../app.js";
import { closeDialog, openDialog } from "../dialog.js";
import { h } from "../dom.js";
import { listOf, t, tn } from "../i18n.js";
import { notify } from "../notice.js";
import { dice, faceRows } from "../pieces.js";
import { button } from "../widgets.js";
import { moveName } from "../words/games.js";
import { seatName } from "../words/players.js";
import { locate, whoAndWhen } from "./locate.js";

const MOVES_LISTED = 4;

const change = (game, details) => send(game, { version: game.version, ...details });

export const replaceMove = (game, { index }, move) => change(game, { op: "replace", index, move });
export const insertMove = (game, index, move) => change(game, { op: "insert", index, move });
export const removeMove = (game, { index }) => change(game, { op: "remove", index });
export const giveTo = (op, game, { index }, more) => change(game, { op, index, ...more });

async function send(game, wanted) {
  try {
    await edit(game, wanted);
    closeDialog();
  } catch (refusal) {
    if (!refusal.answer?.dropped) return notify(refusal.message);
    const { answer } = refusal;
    const inRampo = wanted.repair && answer.repair?.kind === "play_rampo";
    ask(game, inRampo ? rampoEntry(game, wanted, answer.repair) : () => warning(game, wanted, answer));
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

function affected(game, indexes, heading) {
  if (indexes.length === 0) return null;
  const spots = indexes.slice(0, MOVES_LISTED).map((index) => locate(game.id, (move) => move.index === index));
  const line = (spot) =>
    spot &&
    h("li", h("span", whoAndWhen(spot)), spot.move.faces ? dice(spot.move.faces) : h("b", moveName(game, spot.move)));
  return h(
    "section",
    h("p", h("b", heading)),
    h("ul.affected", spots.map(line), indexes.length > MOVES_LISTED && h("li", "…")),
  );
}

function repairOffer(game, wanted, repair) {
  const labels = {
    play_rampo: t("Play the rampo that is now due"),
    drop_rampo: t("Drop the rampo that is no longer due"),
    keep_throws: t("Let everyone keep their own throws"),
  };
  const loss =
    repair.dropped.length > 0 &&
    tn("{n} later move would be dropped.", "{n} later moves would be dropped.", repair.dropped.length);
  return button([labels[repair.kind], loss && h("small", loss)], () => send(game, { ...wanted, repair: [] }), {
    class: "primary",
  });
}

function warning(game, wanted, { dropped, reassigned, repair }) {
  return {
    title: t("This changes later moves"),
    body: [
      affected(
        game,
        dropped,
        tn("{n} later move would be dropped.", "{n} later moves would be dropped.", dropped.length),
      ),
      affected(
        game,
        reassigned,
        tn("{n} move would go to another player.", "{n} moves would go to other players.", reassigned.length),
      ),
      h(
        ".row",
        repair && repairOffer(game, wanted, repair),
        button(t("Change it anyway"), () => send(game, { ...wanted, repair: undefined, confirm: true })),
        button(t("Cancel"), closeDialog),
      ),
    ],
  };
}

function rampoEntry(game, wanted, { seats, to_play, dice: count, can_stand }) {
  let faces = Array(count).fill(null);
  const add = (move) => send(game, { ...wanted, repair: [...wanted.repair, move] });
  const pick = (picked) => {
    faces = picked;
    redraw();
    if (!faces.includes(null)) add({ type: "throw", faces });
  };
  return () => ({
    title: `${t("Rampo")}: ${listOf(seats.map((seat) => seatName(game, seat)))}`,
    body: [
      h("p.move-name", t("{name} to play", { name: seatName(game, to_play) })),
      h("p.hint", t("Tap one face in each row. Nothing is saved until the rampo is settled.")),
      faceRows(faces, pick),
      h(
        ".row",
        can_stand && button(t("Stand"), () => add({ type: "stand" }), { class: "primary" }),
        button(t("Cancel"), closeDialog),
      ),
    ],
  });
}
