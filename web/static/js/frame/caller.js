// Announces what has just happened: always to screen readers, and aloud when the caller is on.

import { pageOf } from "../games/index.js";
import { t } from "../core/i18n.js";
import { preferences } from "../core/preferences.js";
import { roundJustSettled } from "../sheet/rows.js";
import { newRemarks } from "./remarks.js";
import { hush, speak, speakFromTheFirstTap } from "./speech.js";
import { decision } from "../words/decisions.js";
import { throwName } from "../words/hands.js";
import { memberName, whoIsNext } from "../core/players.js";
import { arrivalLine, endingLine, resultLines, tiedDraw } from "../words/results.js";

let heard = { game: null, version: null, moves: new Set() };

// A corrected throw keeps its id and is news again.
const identity = (move) => `${move.id}/${move.faces}`;

/** Nothing is said of what this page did not witness, nor twice of one move, as after undo and redo. */
export function callOut(table, witnessed) {
  const lines = [newMoves(table), ...newRemarks(table)].flat().filter(Boolean);
  if (witnessed && lines.length > 0) say(lines.map((line) => line.replace(/[.!]$/, "")).join(". "));
}

function newMoves({ game, decided }) {
  if (game?.id === heard.game && game?.version === heard.version) return;
  hush(); // whatever is still being said is out of date
  if (!game) return;
  const sameGame = game.id === heard.game;
  const known = sameGame ? heard.moves : new Set();
  const moves = game.sheet.flatMap((round) => round.turns).flatMap((turn) => turn.moves);
  const isNews = (move) => move && !known.has(identity(move));
  const newThrow = isNews(game.last_throw);
  const news = sameGame ? newThrow || isNews(moves[moves.length - 1]) : game.moves === 0;
  for (const move of moves) known.add(identity(move));
  const overruled = sameGame && heard.decided && !decided && !game.state.finished;
  const ending = game.state.finished && endingLine(game);
  const endsOtherwise = sameGame && ending !== heard.ending; // after a correction, say
  heard = { game: game.id, version: game.version, moves: known, decided, ending };
  if (news) return announcement(game, newThrow, moves[moves.length - 1], decided);
  return (overruled || endsOtherwise) && (ending || whoIsNext(game));
}

function announcement(game, newThrow, lastMove, decided) {
  const { state, last_throw: thrown } = game;
  if (pageOf(game.game).unannounced?.includes(lastMove?.type)) return "";
  const sameTurn = newThrow && state.turn;
  const settled = roundJustSettled(game);
  const result = resultLines(game, settled?.result);
  const resultCameFirst = settled !== game.sheet[game.sheet.length - 1];
  const stoodWithItsThrow = newThrow && decided?.kind === "stood";
  return [
    decided && !stoodWithItsThrow && decision(game, decided),
    ...(resultCameFirst && decided ? result : []),
    newThrow && `${memberName(game, thrown.seat, thrown.member)}: ${throwName(game.game, thrown)}`,
    newThrow && thrown.doubts.includes("faces") && t("Not sure"),
    ...(resultCameFirst ? [] : result),
    ...((sameTurn && pageOf(game.game).called?.(state)) || []),
    arrivalLine(game),
    state.draw?.faces.length === 0 && tiedDraw(game),
    state.finished ? endingLine(game) : !sameTurn && whoIsNext(game),
  ];
}

function say(text) {
  document.querySelector("#announcer").textContent = text;
  if (text && preferences.get("caller", false)) speak(text);
}

export function setCaller(on) {
  if (on) speak(t("Caller"));
  else hush();
}

speakFromTheFirstTap(() => preferences.get("caller", false));
