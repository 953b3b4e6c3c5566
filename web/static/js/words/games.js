// What to call the games and their parts.

import { pageOf } from "../games/index.js";
import { number, t } from "../core/i18n.js";

export const gameName = (game) => pageOf(game).name;

/** Of one game, in play or in the history: the table may have given it a name of its own. */
export const gameTitle = ({ game, title }) => title ?? gameName(game);

export function roundName(game, round, phase) {
  if (phase === "draw") return t("Who starts?");
  const page = pageOf(game.game);
  const name = page.roundName?.(round) ?? t("Round {number}", { number: round });
  return page.phases?.[phase] ? `${name} · ${page.phases[phase]}` : name;
}

export const choiceName = (game, choice) => pageOf(game.game).choices[choice];

/** @returns {Record<string, string>} */
export function moveKinds(game) {
  const comingAndGoing = { leave: t("Leave"), join: t("New player"), return: t("Comes back") };
  return { throw: t("Throw"), stand: t("Stand"), end: t("End"), ...comingAndGoing, ...pageOf(game.game).moves };
}

export const fieldsOf = (game, type) => game.move_types.find((each) => each.type === type)?.fields ?? [];

/** What there is to tell of a move besides its type and its player. */
export function moveDetails(game, { type, values }) {
  const told = fieldsOf(game, type).filter(({ name, kind }) => !kind.startsWith("seat") && kind !== "place" && name in values);
  return told.flatMap(({ name, kind }) => (kind === "word" ? choiceName(game, values[name]) : values[name]));
}

export const writtenDetails = (game, move) => moveDetails(game, move).map(number);

export const moveName = (game, move) => [moveKinds(game)[move.type], ...writtenDetails(game, move)].join(" ");
