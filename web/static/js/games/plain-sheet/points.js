// @ts-check
// A plain sheet, for any game that zanzi does not know.

/** @import { PlainSheetState } from "../../core/payloads.js" */
/** @import { GameIn, GamePage } from "../page.js" */

import { number, signed, t, tn } from "../../core/i18n.js";
import { h } from "../../ui/dom.js";
import { fact } from "../../ui/fact.js";
import { nameTag } from "../../ui/name-tags.js";
import { othersPlayOn } from "../common-rules.js";
import { columns } from "./columns.js";
import { controls, keyAction } from "./keypad.js";

/** @param {GameIn<PlainSheetState>} game */
const facts = ({ options: { target } }) => typeof target === "number" && fact(t("Target"), h("b", number(target)));

/**
 * With no dice to show, the felt shows the latest entry.
 * @param {GameIn<PlainSheetState>} game
 */
function layout(game) {
  if (game.state.dice > 0 || game.state.finished) return null;
  const { seat, points } = game.sheet.flatMap(({ result }) => (result?.kind === "points" ? result : [])).at(-1) ?? {};
  const entry =
    seat != null &&
    points != null &&
    h(".latest-entry.middle", nameTag(game, seat), h("b.score", { "--digits": signed(points).length }, signed(points)));
  return h(".layout.plain", facts(game), entry);
}

/** @returns {GamePage<PlainSheetState>} */
export const page = () => ({
  name: t("Plain sheet"),
  blurb: t("For cards, Cul de Chouette or any other game"),
  faces: [1, 2, 3],
  styles: new URL("plain-sheet.css", import.meta.url),
  unit: { name: t("Points"), amount: (points) => tn("{n} point", "{n} points", points) },
  options: {
    name: { label: t("Name of the game") },
    wins: { label: t("Who wins"), choices: { most: t("Most points"), fewest: t("Fewest points") } },
    target: { label: t("Target"), optional: { label: t("Play to a target"), start: 100 } },
    dice: { label: t("Dice for the camera to read") },
  },
  moves: { points: t("Points") },
  results: { ended: () => t("The game is over.") },
  afterwards: ({ total }) => total !== null && t("Total: {total}.", { total: number(total) }),
  turnNote: ({ options }) => (options.wins === "fewest" ? t("Fewest points win") : t("Most points win")),
  groups: columns,
  inCell: (moves) => moves.filter(({ type }) => type !== "points"),
  pointsOf: ({ type, values }) => (type === "points" ? Number(values.amount) : undefined),
  controls,
  keyAction,
  facts,
  layout,
  joining: t("Someone who joins too late to score comes last."),
  leaving: othersPlayOn(),
  rules: [
    t("You play by your own rules, and zanzi adds up. Type an amount, then tap plus or minus."),
    t("Anyone can score at any time. Each player's amounts fill their column from the top."),
    t("The keypad offers the first player with the shortest column. Tap a name to score for someone else."),
    t(
      "With a target, the game ends once a total has reached it and all columns are equally long. Otherwise it lasts until you end it.",
    ),
    t(
      "With dice, the camera shows each throw and its sum, and one tap enters that sum. A throw by itself scores nothing.",
    ),
  ].map((rule) => ({ house: rule })),
});
