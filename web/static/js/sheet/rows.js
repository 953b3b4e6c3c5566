// @ts-check
// A game in rows and cells, players across and rounds down: for the table, the board, the picture and paper alike.

/** @import { Game, Move, Round, SheetTurn, Throw } from "../core/payloads.js" */
/** @import { Group, Row } from "../games/page.js" */

import { number, signed, t } from "../core/i18n.js";
import { pageOf, playOffOf } from "../games/index.js";
import { fieldsOf, moveKinds, moveName, roundName, writtenDetails } from "../words/games.js";
import { handFaces } from "../words/hands.js";

/** @type {(game: {game: string}, score: number) => string} */
export const inUnit = (game, score) => (pageOf(game.game).unit.signed ? signed(score) : number(score));

/**
 * @param {Move} move
 * @returns {move is Throw}
 */
export const isThrow = (move) => "faces" in move;

/** @param {Move} move */
export const isDoubted = (move) => isThrow(move) && move.doubts.length + move.questions.length > 0;

/** @param {SheetTurn} turn */
export const throwsOf = ({ moves }) => moves.filter(isThrow);

/** @param {Round[]} lines */
const throwers = (lines) => lines.flatMap(({ turns }) => turns.filter((turn) => throwsOf(turn).length > 0));

/**
 * The throw on which one seat's round ended, before any play-off.
 * @param {SheetTurn[]} turns
 */
export const countedThrow = (turns) =>
  turns
    .filter((turn) => turn.play_off === 0)
    .flatMap(throwsOf)
    .at(-1);

/** @type {(game: Game, thrown: Throw) => number[]} */
export const diceInOrder = (game, { hand, faces }) => (hand ? handFaces(game.game, hand) : faces);

/**
 * A row is one line of the sheet, or several where each turn of a round has a line of its own.
 * @param {Game} game
 * @param {Round[]} lines some of the game's own
 */
export function grouped(game, lines) {
  const own = pageOf(game.game).groups?.(game, lines);
  if (own) return own;
  /** @type {Group[]} */
  const groups = [];
  for (const line of lines) {
    const above = groups.at(-1)?.lines ?? [];
    const [earlier, now] = [throwers(above), throwers([line])];
    const isSameRound = above[0]?.number === line.number && above[0].phase === line.phase;
    const areOthers = now.every(({ seat }) => earlier.every((turn) => turn.seat !== seat));
    const bothCount = earlier.length > 0 && (now.length > 0 || !line.result) && !above[0].void && !line.void;
    if (isSameRound && bothCount && areOthers) above.push(line);
    else groups.push({ lines: [line], before: game.sheet[game.sheet.indexOf(line) - 1]?.scores ?? game.start_scores });
  }
  return groups;
}

/**
 * @param {Game} game
 * @param {Group} group
 * @returns {Row}
 */
export function row(game, { lines, before, amounts }) {
  const [first, { scores }] = [lines[0], lines[lines.length - 1]];
  const turns = lines.flatMap((line) => line.turns);
  const cells = scores.map((score, seat) => {
    const own = turns.filter((turn) => turn.seat === seat);
    const counted = countedThrow(own);
    const changed = game.keeps_score && score !== before[seat];
    return {
      dice: counted && !counted.hand?.scoring ? diceOf(game, counted) : [], // else every throw of the turn counts
      note: [...notes(game, own), ...resultNotes(game, lines, seat)].join(", "),
      change: changed ? signed(score - before[seat]) : "",
      total: changed || (counted && !first.void && first.phase !== "draw") ? inUnit(game, score) : "",
      ...amounts?.[seat],
    };
  });
  /** @type {Record<string, string>} */
  const kinds = moveKinds(game);
  const isRound = amounts || throwers(lines).length > 0 || !first.result; // other moves may come before its first throw
  if (!isRound) return { label: kinds[turns[0].moves[0].type], note: "", isVoid: false, cells };
  const note = first.void ? t("Void") : (pageOf(game.game).phases?.[first.phase] ?? "");
  const label = first.phase === "draw" ? t("Who starts?") : roundName(game, first.number);
  return { label, note, isVoid: first.void, cells };
}

/** @type {(game: Game, thrown: Throw) => (number | string)[]} */
function diceOf(game, thrown) {
  const { ownFaces } = pageOf(game.game);
  return ownFaces ? diceInOrder(game, thrown).map(ownFaces.written) : diceInOrder(game, thrown);
}

/**
 * @param {Game} game
 * @param {SheetTurn[]} turns one seat's
 * @returns {string[]}
 */
function notes(game, turns) {
  const others = turns.flatMap(({ moves }) => moves).filter(({ type }) => type !== "throw" && type !== "stand");
  const playOffs = turns.filter(({ play_off }) => play_off > 0).flatMap((turn) => throwsOf(turn).slice(-1));
  return [
    ...(pageOf(game.game).inCell?.(others) ?? others).map((move) => inBrief(game, move)),
    ...playOffs.map((last) => `${playOffOf(game).name} ${diceOf(game, last).join("\u00a0")}`),
  ];
}

/**
 * A move that chooses a word says by that word what kind of move it is, and a newcomer's name heads the column.
 * @param {Game} game
 * @param {Move} move
 */
function inBrief(game, move) {
  const kinds = fieldsOf(game, move.type).map((/** @type {{kind: string}} */ { kind }) => kind);
  if (kinds.includes("team")) return moveKinds(game)[move.type];
  return kinds.includes("word") ? writtenDetails(game, move).join(" ") : moveName(game, move);
}

/** @type {(game: Game, lines: Round[], seat: number) => string[]} */
const resultNotes = (game, lines, seat) =>
  lines.flatMap(({ result }) => (result?.seat === seat && pageOf(game.game).resultNotes?.[result.kind]) || []);

/**
 * The round whose result is news. A throw that passes the turn can settle one round and open the next, all at once.
 * @param {Game} game
 * @returns {Round | undefined}
 */
export function roundJustSettled({ sheet }) {
  const [latest, before] = [sheet.at(-1), sheet.at(-2)];
  const onlyOpened = !latest?.result && latest?.turns.length === 1 && latest.turns[0].moves.length === 1;
  return onlyOpened && before?.turns.at(-1)?.moves.at(-1)?.auto ? before : latest;
}
