// The sheet: every move of every round, newest round first. Any move can be tapped and corrected.

import { openMove } from "../correct/move.js";
import { h, unlessSame } from "../dom.js";
import { language, number, t } from "../i18n.js";
import { die, doubt, icon } from "../pieces.js";
import { link } from "../widgets.js";
import { moveName, roundName } from "../words/games.js";
import { unitName } from "../words/hands.js";
import { memberName } from "../words/players.js";
import { doubtMark, resultText } from "./result.js";

function moveButton(game, move, counts) {
  const doubted = move.doubts?.length > 0;
  const label = [moveName(game, move), move.auto && t("Automatic"), doubted && t("Not sure")].filter(Boolean).join(", ");
  const onclick = ({ target }) => openMove(game, move, Number(target.closest("[data-place]")?.dataset.place ?? 0));
  const shown = move.dice?.map(({ face, kept }, place) =>
    h("span", { "data-place": place, class: kept && "kept" }, die(face)),
  );
  return h(
    "button.move",
    {
      key: move.id,
      class: [move.dice && "throw", counts && "counts", move.auto && "auto"],
      "aria-label": label,
      title: label,
      onclick,
    },
    shown ?? (move.type === "stand" ? icon("check") : label),
    doubted && doubt(),
  );
}

function runningScore(game, round, { seat, hand, rampo }) {
  if (!round.result || round.void || !hand || rampo > 0) return null;
  return h("b.running-score", h("span.unseen", unitName(game.game), " "), number(round.scores[seat]));
}

function turnRow(game, round, turn) {
  const { seat, member, rampo, moves, hand } = turn;
  const counted = moves.filter((move) => move.type === "throw").pop();
  return h(
    "li",
    h(
      "span.who",
      h("span.name", seat !== null && memberName(game, seat, member)),
      rampo > 0 && h("span.tag", t("Rampo")),
    ),
    h(
      "span.moves",
      moves.map((move) => moveButton(game, move, !hand || move === counted)),
    ),
    runningScore(game, round, turn),
  );
}

function roundBlock(game, round) {
  return h(
    "li.round",
    h(
      ".card-head",
      h("h3", roundName(game, round.number, round.phase)),
      round.void && h("span.tag", t("Void")),
      doubtMark(game, round),
    ),
    resultText(game, round),
    h(
      "ol.turns",
      round.turns.map((turn) => turnRow(game, round, turn)),
    ),
  );
}

/** Most of the page is old rounds, which seldom change. */
function roundIfChanged(game, round) {
  const stamp = JSON.stringify([language, game.id, game.players, round]);
  return unlessSame(round.turns[0].moves[0].id, stamp, () => roundBlock(game, round));
}

export function sheet(game, rounds) {
  return h(
    "section.card.sheet",
    h(".card-head", h("h2", t("Sheet")), rounds.length > 0 && h("span.hint", t("Tap a throw to correct it"))),
    rounds.length === 0 && h("p.hint", t("Throws will be written down here.")),
    h("ol", rounds.map((round) => roundIfChanged(game, round)).reverse()),
    game.earlier_moves > 0 && link(t("Earlier rounds"), `#/game/${game.id}`),
  );
}
