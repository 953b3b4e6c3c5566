// @ts-check
// What becomes of an entry that is finished after play has moved on. It never counts as a later throw.

/** @import { Game, Round, Throw } from "../../../core/payloads.js" */
/** @import { Decided } from "../../../words/decisions.js" */

import { markLooked, play, reverse } from "../../../core/actions.js";
import { app, gameById } from "../../../core/app.js";
import { t } from "../../../core/i18n.js";
import { notify } from "../../../core/notice.js";
import { locate, whoAndWhen } from "../../../correct/locate.js";
import { insertMove, replaceMove } from "../../../correct/repair.js";
import { isThrow } from "../../../sheet/rows.js";
import { closeAfter, closeDialog, openDialog } from "../../../ui/dialog.js";
import { h } from "../../../ui/dom.js";
import { dice } from "../../../ui/pieces.js";
import { changesByItself } from "../../../ui/tap-guard.js";
import { button } from "../../../ui/widgets.js";

/** @typedef {{type: string, faces: number[], kept?: boolean[]}} Entered */

/** @param {Game} game */
const movesOf = (game) => game.sheet.flatMap((round) => round.turns).flatMap((turn) => turn.moves);

/** @param {number[]} faces */
const inOrder = (faces) => [...faces].sort().join();

/**
 * @param {Game} begunIn
 * @param {Game} game as it is now
 * @param {Entered} entry
 * @returns {Game | null} the game as it was after that throw, if it had been counted already
 */
export function settleLateEntry(begunIn, game, entry) {
  changesByItself(); // the hand expects the pad that follows its own throw
  const since = movesSince(begunIn, game);
  const counted = since.filter(isThrow);
  const same = counted.find(({ faces }) => inOrder(faces) === inOrder(entry.faces));
  const decided = app.table?.decided;
  if (same) vouchFor(game, same);
  else if (counted.length > 0) askWhichFell(game.id, counted[0].id, since[0].id, entry);
  else if (decided?.kind === "stood" && decided.reverse && since.length === 1) throwAfterAll(game, decided, entry);
  else notify(t("The game has moved on, so nothing was changed."));
  return same ? endingOn(game, same) : null;
}

/**
 * As far as an entry can tell, so that the next one is checked against the throws since in the same way.
 * @param {Game} game
 * @param {Throw} thrown
 * @returns {Game}
 */
function endingOn(game, thrown) {
  if (!game.last_throw || game.last_throw.id === thrown.id) return game;
  /** @param {Round} round */
  const cut = (round) =>
    round.turns.map((turn) => ({ ...turn, moves: turn.moves.filter(({ index }) => index <= thrown.index) }));
  const sheet = game.sheet.map((round) => ({ ...round, turns: cut(round) }));
  return { ...game, sheet, last_throw: { ...game.last_throw, ...thrown } };
}

/**
 * By their ids, since the table's own stands come and go and shift the indexes.
 * @param {Game} earlier
 * @param {Game} game
 */
function movesSince(earlier, game) {
  const known = new Set(movesOf(earlier).map(({ id }) => id));
  const moves = movesOf(game);
  return moves.slice(moves.map(({ id }) => known.has(id)).lastIndexOf(true) + 1);
}

/**
 * @param {Game} game
 * @param {Throw} counted
 */
function vouchFor(game, counted) {
  if (counted.doubts.length > 0 && !counted.doubts.includes("turn")) markLooked(game, counted);
}

/**
 * The table's count ran out between the entry's first face and its last.
 * @param {Game} game
 * @param {Decided} stood
 * @param {Entered} entry
 */
async function throwAfterAll(game, stood, entry) {
  const reopened = await reverse(game, stood);
  if (reopened) play(reopened, entry);
}

/**
 * Either the camera misread this throw, or it missed this one and has read the next.
 * @param {string} gameId
 * @param {number} countedId
 * @param {number} firstSinceId the move that took the entry's place on the sheet
 * @param {Entered} entry
 */
function askWhichFell(gameId, countedId, firstSinceId, entry) {
  openDialog(() => {
    const spot = locate(gameId, countedId);
    const [game, counted, firstSince] = [gameById(gameId), spot?.move, locate(gameId, firstSinceId)?.move];
    if (!game || !spot || !firstSince || !counted || !isThrow(counted)) return null;
    const corrected = { type: "throw", faces: alignedWith(counted.faces, entry.faces) };
    return {
      title: t("Which dice fell?"),
      body: [
        h("p.hint", whoAndWhen(spot)),
        h("p", t("A different throw was counted while you were entering yours.")),
        h(
          ".row",
          button([t("Counted"), " ", dice(counted.faces)], closeDialog),
          button([t("Yours"), " ", dice(entry.faces)], () => replaceMove(game, counted, corrected)),
        ),
        h(
          ".row",
          button(t("Both: mine came first"), () => insertMove(game, firstSince.index, entry)),
          counted.id === game.last_throw?.id &&
            button(t("Both: mine came second"), () => closeAfter(play(game, { type: "throw", faces: entry.faces }))),
        ),
      ],
    };
  });
}

/**
 * The entered faces, placed so that each die that was read rightly keeps its face and its picture.
 * @param {number[]} read
 * @param {number[]} entered
 */
function alignedWith(read, entered) {
  const rest = [...entered];
  const agreed = read.map((face) => (rest.includes(face) ? rest.splice(rest.indexOf(face), 1)[0] : null));
  return [...agreed.map((face) => face ?? rest.shift()), ...rest].filter(Boolean); // their numbers may differ
}
