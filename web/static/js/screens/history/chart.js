// The scores after each round, a line for each seat. Lines are told apart by mark and dash as well as colour.

import { h } from "../../ui/dom.js";
import { number, t } from "../../core/i18n.js";
import { nameTag } from "../../ui/name-tags.js";
import { unitName } from "../../words/hands.js";

const PLOT = { right: 400, top: 14, bottom: 234 };
const BADGE = 10;
const DIGIT = 11; // the width of one, at the largest that the style sheet writes them
const DASHES = ["none", "9 3", "3 3", "12 3 3 3", "none", "6 6", "16 4", "2 5"];

/** About five round numbers that span low to high. */
function ticks(low, high) {
  const rough = Math.max(1, (high - low) / 5);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = [1, 2, 5, 10].map((factor) => factor * power).find((size) => size >= rough);
  const first = Math.floor(low / step);
  return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, index) => (first + index) * step);
}

/** Heights for the badges at the lines' ends, moved apart where they would overlap. */
function spread(heights) {
  const order = [...heights.keys()].sort((a, b) => heights[a] - heights[b]);
  const placed = [];
  order.reduce((above, seat, rank) => {
    const lowest = PLOT.bottom - 2 * BADGE * (order.length - 1 - rank);
    return (placed[seat] = Math.min(lowest, Math.max(heights[seat], above + 2 * BADGE)));
  }, -Infinity);
  return placed;
}

const badge = (seat, x, y) => h("use", { href: `#mark-${seat}`, transform: `translate(${x - BADGE} ${y - BADGE}) scale(${BADGE / 12})` });

const legend = (game) => h("ul.scores", game.players.map((_, seat) => h("li.line", nameTag(game, seat))));

/**
 * One for each round's number. A round that was cut short is one only if something was scored in it, and a forfeit
 * between two rounds goes with the first. A score counts in its own round, even if it was made after later ones.
 */
export function settledRounds(game) {
  const byNumber = new Map();
  let before = game.start_scores;
  for (const round of game.sheet.filter(({ result, phase }) => result && phase !== "draw")) {
    const thrown = round.result.points !== null || round.result.best || round.turns.some(({ moves }) => moves.some(({ faces }) => faces));
    const played = thrown && !["left", "ended"].includes(round.result.kind);
    const number = thrown ? round.number : round.number - 1;
    if (number < 1 || !(played || String(round.scores) !== String(before))) continue;
    const gains = round.scores.map((score, seat) => score - before[seat] + (byNumber.get(number)?.gains[seat] ?? 0));
    byNumber.set(number, { number, gains, seats: round.seats });
    before = round.scores;
  }
  let scores = game.start_scores;
  return [...byNumber.values()]
    .sort((a, b) => a.number - b.number)
    .map(({ gains, seats }) => ({ seats, scores: (scores = scores.map((score, seat) => score + gains[seat])) }));
}

export function courseChart(game) {
  const settled = settledRounds(game);
  if (settled.length === 0) return h("p.hint", t("No round has been settled yet."));
  const course = [game.start_scores, ...settled.map((round) => round.scores)];
  const extreme = (pick, start) => course.reduce((most, scores) => pick(most, ...scores), start);
  const levels = ticks(extreme(Math.min, 0), extreme(Math.max, 1));
  const left = 10 + DIGIT * Math.max(...levels.map((score) => number(score).length));
  const x = (round) => left + ((PLOT.right - left) * round) / settled.length;
  const y = (score) =>
    PLOT.bottom - ((PLOT.bottom - PLOT.top) * (score - levels[0])) / (levels[levels.length - 1] - levels[0]);
  const ends = spread(course[settled.length].map(y));
  const level = (score) => [
    h("path.grid", { d: `M${left} ${y(score)}H${PLOT.right}` }),
    h("text.level", { x: left - 6, y: y(score) + 5 }, number(score)),
  ];
  const roundMark = (round) => round <= settled.length && h("text", { x: x(round), y: PLOT.bottom + 20 }, round);
  const joined = (seat) => settled.findIndex(({ seats }) => seat < seats); // or -1, which leaves the last point
  const line = (_, seat) =>
    h(
      "g.series",
      { "data-seat": seat },
      h("polyline", { points: course.map((scores, round) => [x(round), y(scores[seat])]).slice(joined(seat)).join(" "), "stroke-dasharray": DASHES[seat] }),
      badge(seat, PLOT.right + 16, ends[seat]),
    );
  const title = t("{unit} after each round", { unit: unitName(game.game) });
  return [
    h("p.hint", title),
    h(
      "svg.chart",
      { viewBox: "0 0 430 260", role: "img", "aria-label": title },
      levels.map(level),
      ticks(0, settled.length).map(roundMark),
      game.players.map(line),
    ),
    legend(game),
  ];
}
