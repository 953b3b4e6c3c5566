// The panel for one move of the sheet: correct a face, remove the move, or insert another beside it.

import { markLooked } from "../core/actions.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { t } from "../core/i18n.js";
import { crop, diePicker, doubt } from "../ui/pieces.js";
import { movesBeside } from "../sheet/moves.js";
import { isDoubted } from "../sheet/rows.js";
import { button } from "../ui/widgets.js";
import { moveDetails, moveName } from "../words/games.js";
import { bugReport } from "./bug-report.js";
import { changes } from "./changes.js";
import { locate, whoAndWhen } from "./locate.js";
import { openMoveForm } from "./move-form.js";
import { openQuestions } from "./open-questions.js";
import { removeMove, replaceMove } from "./repair.js";
import { replayOffer } from "./replay.js";
import { otherThrowers } from "./thrower.js";
import { thrownAgain } from "./thrown-again.js";

function looksRight(game, move) {
  closeDialog();
  if (isDoubted(move)) markLooked(game, move, ...move.questions);
}

function dieRows(game, move, tapped) {
  const correct = (place, face) => {
    if (face === move.faces[place]) return looksRight(game, move);
    replaceMove(game, move, { type: "throw", faces: move.faces.map((old, each) => (each === place ? face : old)) });
  };
  const row = (seen, place) =>
    h(
      ".die-row.line",
      { class: place === tapped && "focus-here" },
      move.by === "camera" && h("span.seen", crop(seen), !seen.sure && move.doubts.includes("faces") && doubt()),
      diePicker(place, { chosen: seen.face, pick: (face) => correct(place, face) }),
    );
  return [
    changes(game, move),
    h("p.hint", t("Tap the face that the die really shows.")),
    h(".die-rows", move.dice.map(row)),
  ];
}

function describe(spot, tapped, report, watch) {
  const { game, move } = spot;
  const isThrow = move.type === "throw";
  const resize = move.sizes?.length > 1 && button(t("Add or take away a die"), () => openMoveForm(spot, "replace"));
  const countIsDoubted = move.doubts?.includes("count");
  return {
    title: whoAndWhen(spot),
    body: [
      movesBeside(spot, openMove),
      isThrow && thrownAgain(game, move, tapped),
      watch,
      isThrow && openQuestions(game, move),
      // Under the doubt that they answer, since six rows of dice fill a phone.
      isDoubted(move) &&
        h(
          ".row",
          button(t("Looks right"), () => looksRight(game, move), { class: "primary", icon: "check" }),
          countIsDoubted && resize,
        ),
      isThrow
        ? dieRows(game, move, tapped)
        : h("p.move-name", moveName(game, move), move.auto && ` (${t("Automatic")})`),
      h(
        ".row",
        isThrow && otherThrowers(game, move),
        !countIsDoubted && resize,
        !isThrow && moveDetails(game, move).length > 0 && button(t("Change"), () => openMoveForm(spot, "replace")),
        button(isThrow ? t("Remove this throw") : t("Remove this move"), () => removeMove(game, move), { icon: "trash" }),
      ),
      h(
        ".row",
        button(t("Insert a move before"), () => openMoveForm(spot, "before"), { icon: "add" }),
        button(t("Insert a move after"), () => openMoveForm(spot, "after"), { icon: "add" }),
      ),
      report(),
    ],
  };
}

export function openMove(game, move, tappedDie = move.dice?.findIndex((seen) => !seen.sure)) {
  const report = bugReport(game, move.id);
  const watch = move.type === "throw" && replayOffer(game, move, () => openMove(game, move, tappedDie));
  openDialog(() => {
    const spot = locate(game.id, move.id);
    return spot && describe(spot, tappedDie, report, watch);
  });
}

/** What a family is handed, as games/page.d.ts describes it. */
export const corrections = { changes, dieRows, openQuestions, replaceMove, replayOffer };
