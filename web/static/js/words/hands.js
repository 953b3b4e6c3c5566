// What to call hands and amounts.

import { pageOf } from "../games/index.js";
import { number, oneOf, tn } from "../core/i18n.js";

export const total = (faces) => faces.reduce((sum, face) => sum + face, 0);

export const handKind = (id, hand) => pageOf(id).hands?.[hand.kind] ?? "";

export const handFaces = (id, hand) => pageOf(id).ownFaces?.inOrder(hand) ?? hand.faces;

/** As players write it: 654, or K K Q Q 9. Dice that score apart are spaced, or they would pass for points. */
export function handText(id, hand) {
  const { ownFaces } = pageOf(id);
  if (hand.scoring) return hand.faces.join("\u00a0");
  return ownFaces ? ownFaces.inOrder(hand).map(ownFaces.written).join("\u00a0") : hand.digits;
}

/** Nothing for a hand like 421, whose digits are its name. */
export const spokenKind = (id, hand) => hand.kind !== hand.digits && handKind(id, hand);

/** A throw as one would call it out: a hand die by die, anything else by its total. */
export function throwName(id, { hand, faces }) {
  if (!hand) return number(total(faces));
  if (pageOf(id).ownFaces) return pageOf(id).ownFaces.spoken(hand);
  return [hand.faces.join(" "), spokenKind(id, hand)].filter(Boolean).join(", ");
}

export const amount = (id, n) => pageOf(id).unit.amount?.(n) ?? number(n);

export const handWorth = (id, hand) => (hand.worth === null ? "" : amount(id, hand.worth));

/** For each of these faces of a hand, whether its die scores. Null in a game where the dice count only together. */
export function scoringDice(hand, faces) {
  const upTo = (all, face, end) => all.slice(0, end).filter((each) => each === face).length;
  return hand?.scoring ? faces.map((face, place) => upTo(faces, face, place) < upTo(hand.scoring, face)) : null;
}

/** Throw 1–3 dice, or 3 or 6, or 1–4 or 6. */
export function diceToThrow({ throw_sizes }) {
  const sizes = [...throw_sizes].sort();
  const runs = [];
  for (const size of sizes) {
    if (sizes.includes(size - 1)) runs.at(-1).push(size);
    else runs.push([size]);
  }
  const numbers = oneOf(runs.flatMap((run) => (run.length > 2 ? `${run[0]}–${run.at(-1)}` : run.map(number))));
  return tn("Throw {numbers} die", "Throw {numbers} dice", sizes.at(-1), { numbers });
}

export const unitName = (id) => pageOf(id).unit.name;
