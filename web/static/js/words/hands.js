// What to call hands and amounts.

import { number, t, tn } from "../i18n.js";

export const total = (faces) => faces.reduce((sum, face) => sum + face, 0);

export function handKind(hand) {
  const kinds = {
    421: t("Four-two-one"),
    triple: t("Triple"),
    run: t("Run"),
    pair: t("Pair"),
    fiche: t("Fiche"),
    nenette: t("Nénette"),
    zanzi: t("Zanzi"),
  };
  return kinds[hand.kind] ?? "";
}

/** A throw as one would call it out: a hand die by die, anything else by its total. */
export function throwName({ hand, faces }) {
  if (!hand) return number(total(faces));
  return [hand.faces.join(" "), hand.kind !== "421" && handKind(hand)].filter(Boolean).join(", ");
}

export function amount(unit, n) {
  if (unit === "tokens") return tn("{n} token", "{n} tokens", n);
  if (unit === "counters") return tn("{n} counter", "{n} counters", n);
  return tn("{n} point", "{n} points", n);
}

export const handWorth = (unit, hand) => (hand.worth === null ? "" : amount(unit, hand.worth));

export function unitName(unit) {
  const names = { tokens: t("Tokens"), points: t("Points"), rounds: t("Rounds won"), counters: t("Counters") };
  return names[unit] ?? t("Last throw");
}
