// @ts-check
// The foot of the felt. There is little room, so what needs an answer displaces what only informs.

/** @import { Game, Table, Throw } from "../payloads.js" */

import { withShortNames } from "../words/short-names.js";
import { coach } from "./coach.js";
import { decidedBanner, roundJustSettled } from "./decided.js";
import { ifStands } from "./if-stands.js";
import { prompt } from "./prompts.js";
import { resultBanner } from "./result.js";
import { waitingBanner } from "./waiting.js";

/**
 * Whether the foot already has the button that gives this throw to someone else.
 * @param {Table} table
 * @param {Throw} thrown
 */
export function offersOtherThrower({ prompts: [asked], decided }, { index }) {
  return asked ? asked.kind === "whose_throw" && asked.index === index : decided?.reverse?.index === index;
}

/**
 * @param {Game} inFull
 * @param {Table} table
 */
export function foot(inFull, { prompts: [asked], decided, countdown, waiting, coach: advice }) {
  const game = withShortNames(inFull);
  const standing = ifStands(game, countdown);
  if (asked) return [prompt(game, asked), waitingBanner(game, waiting), countdown && standing];
  const result = waitingBanner(game, waiting) ?? resultBanner(inFull, roundJustSettled(game));
  return [
    decided && decidedBanner(game, decided),
    countdown && standing,
    result,
    !countdown && !(decided && result) && standing,
    !countdown && coach(game, advice),
  ];
}
