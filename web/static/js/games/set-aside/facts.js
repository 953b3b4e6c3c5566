// @ts-check
// The turn so far: what is set aside, what a stand would score, and what there is to reach.

/** @import { TenThousandState } from "../../core/payloads.js" */
/** @import { GameIn } from "../page.js" */

import { number, t, tn } from "../../core/i18n.js";
import { h } from "../../ui/dom.js";
import { fact } from "../../ui/fact.js";
import { dice } from "../../ui/pieces.js";

/** @param {number} points */
export const inPoints = (points) => tn("{n} point", "{n} points", points);

/** @param {TenThousandState} state */
export const shortOfOpening = ({ short_of_opening }) =>
  short_of_opening > 0 && t("{amount} more to open", { amount: inPoints(short_of_opening) });

/**
 * @param {TenThousandState} state
 * @param {number} thrown how many dice
 */
export function setsAside({ next_throws }, thrown) {
  const aside = next_throws.find((each) => each.dice === thrown);
  return aside && [t("Set aside"), " ", dice(aside.faces)];
}

/** @type {(label: string, points: number, note?: unknown) => unknown} */
const figure = (label, points, note) => fact(label, h("b", number(points)), note);

/** @param {TenThousandState} state */
function setAside({ aside, dice: all }) {
  const faces = aside.flatMap((each) => each.faces);
  const lying = faces.slice(faces.length - (faces.length % all)); // the others have been thrown again
  const points = aside.reduce((sum, each) => sum + each.points, 0);
  return figure(t("Set aside"), points, lying.length > 0 && h("span.set-aside", dice(lying)));
}

/** @param {TenThousandState} state */
function toReach({ short_of_opening, phase, scores, ranking, to_play, target, aside }) {
  const rival = ranking.find((seat) => seat !== to_play);
  if (phase === "last_lap" && rival !== undefined) return figure(t("To beat"), scores[rival]);
  if (short_of_opening > 0) return figure(t("Still to open"), short_of_opening);
  return aside.length === 0 && figure(t("Target"), target);
}

/** @param {GameIn<TenThousandState>} game */
export const facts = ({ state }) =>
  !state.draw && [
    state.aside.length > 0 && setAside(state),
    state.turn && figure(t("This turn"), state.would_bank),
    toReach(state),
  ];
