// @ts-check
// A whole game in words and numbers, players across and rounds down. The picture and the printed page both show this.

/** @import { Review, Round, SheetTurn, Throw } from "../payloads.js" */

import { pageOf } from "../games/index.js";
import { dateAndTime, number, signed, t } from "../i18n.js";
import { fieldsOf, gameName, moveDetails, moveKinds, moveName, roundName } from "../words/games.js";
import { handFaces, unitName } from "../words/hands.js";
import { seatName } from "../words/players.js";
import { endingLine } from "../words/results.js";

/**
 * @typedef {{dice: (number | string)[], note: string, change: string, total: string}} Cell a die is its pips or its card
 * @typedef {{label: string, note: string, isVoid: boolean, cells: Cell[]}} Row
 * @typedef {ReturnType<typeof scoresheet>} Scoresheet
 */

/** @param {Review} game */
export function scoresheet(game) {
  const { finished, scores, winners, loser } = game.state;
  const date = game.date && dateAndTime(new Date(game.date * 1000));
  const groups = grouped(game.sheet);
  const scoresBefore = [game.start_scores, ...groups.map((lines) => lines[lines.length - 1].scores)];
  return {
    title: [gameName(game.game), date, game.demo && t("Demo: rendered footage, not a real camera")]
      .filter(Boolean)
      .join(" · "),
    /** @type {string} */
    ending: finished ? endingLine(game) : t("Unfinished"),
    /** @type {string} */
    unit: unitName(game.game),
    rows: groups.map((lines, index) => row(game, lines, scoresBefore[index])),
    seats: game.players.map((_, seat) => ({
      /** @type {string} */
      name: seatName(game, seat),
      total: inUnit(game, scores[seat]),
      standsOut: loser === null ? winners.includes(seat) : seat === loser,
    })),
  };
}

/** @type {(game: Review, score: number) => string} */
const inUnit = (game, score) => (pageOf(game.game).unit.signed ? signed(score) : number(score));

/** @param {SheetTurn} turn */
const throwsOf = ({ moves }) => moves.filter(/** @returns {move is Throw} */ (move) => "faces" in move);

/** @param {Round[]} lines */
const throwers = (lines) => lines.flatMap(({ turns }) => turns.filter((turn) => throwsOf(turn).length > 0));

/**
 * A row is one line of the sheet, or several where each turn of a round has a line of its own.
 * @param {Round[]} sheet
 */
function grouped(sheet) {
  /** @type {Round[][]} */
  const groups = [];
  for (const line of sheet.filter(({ phase, turns }) => phase !== "draw" && turns[0].seat !== null)) {
    const above = groups[groups.length - 1] ?? [];
    const [earlier, now] = [throwers(above), throwers([line])];
    const isSameRound = above[0]?.number === line.number && !above[0].void && !line.void;
    const areOthers = now.every(({ seat }) => earlier.every((turn) => turn.seat !== seat));
    if (isSameRound && earlier.length > 0 && now.length > 0 && areOthers) above.push(line);
    else groups.push([line]);
  }
  return groups;
}

/**
 * @param {Review} game
 * @param {Round[]} lines
 * @param {number[]} before
 * @returns {Row}
 */
function row(game, lines, before) {
  const [first, { scores }] = [lines[0], lines[lines.length - 1]];
  const turns = lines.flatMap((line) => line.turns);
  const cells = scores.map((score, seat) => {
    const own = turns.filter((turn) => turn.seat === seat);
    const counted = own.filter((turn) => turn.rampo === 0 && throwsOf(turn).length > 0).pop();
    const changed = game.keeps_score && score !== before[seat];
    return {
      dice: counted ? diceOf(game, counted) : [],
      note: own.flatMap((turn) => notes(game, turn)).join(", "),
      change: changed ? signed(score - before[seat]) : "",
      total: changed || (counted && !first.void) ? inUnit(game, score) : "",
    };
  });
  /** @type {Record<string, string>} */
  const kinds = moveKinds(game);
  if (throwers(lines).length === 0) return { label: kinds[turns[0].moves[0].type], note: "", isVoid: false, cells };
  const note = first.void ? t("Void") : (pageOf(game.game).phases?.[first.phase] ?? "");
  return { label: roundName(game, first.number), note, isVoid: first.void, cells };
}

/**
 * As the turn ended.
 * @param {Review} game
 * @param {SheetTurn} turn
 * @returns {(number | string)[]}
 */
function diceOf(game, turn) {
  const { hand, faces } = throwsOf(turn).slice(-1)[0];
  const { ownFaces } = pageOf(game.game);
  /** @type {number[]} */
  const inOrder = hand ? handFaces(game.game, hand) : faces;
  return ownFaces ? inOrder.map(ownFaces.written) : inOrder;
}

/**
 * @param {Review} game
 * @param {SheetTurn} turn
 * @returns {string[]}
 */
function notes(game, turn) {
  if (turn.rampo > 0 && throwsOf(turn).length > 0) return [`${t("Rampo")} ${diceOf(game, turn).join(" ")}`];
  const others = turn.moves.filter(({ type }) => type !== "throw" && type !== "stand");
  // A box, a call or a side says by itself what kind of move it is.
  const hasWord = (/** @type {string} */ type) =>
    fieldsOf(game, type).some((/** @type {{kind: string}} */ { kind }) => kind === "word");
  return others.map((move) => (hasWord(move.type) ? moveDetails(game, move).join(" ") : moveName(game, move)));
}
