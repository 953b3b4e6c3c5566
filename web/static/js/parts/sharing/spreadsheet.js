// @ts-check
// A game as the rows of a spreadsheet: one for each move, and one for each round's result with the scores after it.

/** @import { Game, Review, Round } from "../../core/payloads.js" */

import { t } from "../../core/i18n.js";
import { memberName, seatName } from "../../core/players.js";
import { pageOf, playOffOf } from "../../games/index.js";
import { moveDetails, moveKinds, roundName } from "../../words/games.js";
import { resultLines } from "../../words/results.js";

/**
 * In the reader's time zone, and in the form that every spreadsheet takes for a date: 2026-03-14 21:05.
 * @param {number} seconds
 */
const written = (seconds) => new Date(seconds * 1000).toLocaleString("sv", { dateStyle: "short", timeStyle: "short" });

/**
 * An amount by itself stays a number, or its minus would be taken for a formula's and get a quote in front.
 * @param {(string | number)[]} details
 */
const inOneCell = (details) => (details.length === 1 ? details[0] : details.join(" "));

/**
 * A new column goes at the end, so that the others keep their places for the programs that read them.
 * @param {Review} game
 */
export function gameRows(game) {
  const names = game.players.map((_, seat) => seatName(game, seat));
  const headings = [t("Move"), t("Round"), t("Player"), t("Action"), t("Details"), ...names, t("Points"), t("Date")];
  const date = game.date ? written(game.date) : "";
  return [headings, ...game.sheet.flatMap((round) => roundRows(game, round)).map((row) => [...row, date])];
}

/**
 * @param {Game} game
 * @param {Round} round
 * @returns {(string | number)[][]}
 */
function roundRows(game, round) {
  /** @type {Record<string, string>} */
  const kinds = moveKinds(game);
  const { ownFaces, pointsOf } = pageOf(game.game);
  const name = roundName(game, round.number, round.phase);
  const moves = round.turns.flatMap(({ seat, member, play_off, moves: made }) =>
    made.map((move) => [
      move.index + 1,
      [name, play_off > 0 && playOffOf(game).name, round.void && t("Void")].filter(Boolean).join(" · "),
      seat === null ? "" : memberName(game, seat, member),
      kinds[move.type],
      inOneCell("faces" in move && ownFaces ? move.faces.map(ownFaces.written) : moveDetails(game, move)),
      ...game.players.map(() => ""),
      pointsOf?.(move, round) ?? "",
    ]),
  );
  if (!round.result) return moves;
  const told = resultLines(game, round.result).join(" ");
  const { points } = round.result;
  const otherPoints = points && moves.reduce((rest, row) => rest - Number(row.at(-1)), points);
  const scores = round.scores.map((score, seat) => (seat < round.seats ? score : ""));
  return [...moves, ["", name, "", t("Result"), told, ...scores, otherPoints || ""]];
}
