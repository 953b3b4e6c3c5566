// @ts-check
// The rows of a plain sheet. Each entry goes to the next free cell of its column, in whatever order they were made.

/** @import { Game, Round } from "../../core/payloads.js" */
/** @import { Group } from "../page.js" */

import { number, signed } from "../../core/i18n.js";

/**
 * @param {Game} _game
 * @param {Round[]} lines
 * @returns {Group[]}
 */
export function columns(_game, lines) {
  /** @type {Map<number | Round, Group>} */
  const rows = new Map();
  for (const line of lines) {
    const { result, scores, phase, turns } = line;
    if (phase === "draw" || (result && result.kind !== "points" && result.kind !== "left")) {
      rows.set(line, { lines: [line], before: scores });
      continue;
    }
    const row = rows.get(line.number) ?? { lines: [], before: scores };
    row.lines.push(line);
    row.amounts ??= scores.map(() => ({ change: "", total: "" }));
    if (result?.kind === "points" && result.seat != null) {
      const move = turns.at(-1)?.moves.at(-1)?.id;
      row.amounts[result.seat] = { change: signed(result.points), total: number(scores[result.seat]), move };
    }
    rows.set(line.number, row);
  }
  const groups = [...rows.values()].sort((a, b) => a.lines[0].number - b.lines[0].number);
  const isCut = groups.length > 1 && lines[0].turns[0].moves[0].index > 0 && lines[0].number > 1;
  return isCut ? groups.slice(1) : groups; // or its missing entries would look like empty cells
}
