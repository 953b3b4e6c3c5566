// What to call the games and their parts.

import { catalogued } from "../app.js";
import { t } from "../i18n.js";

export function gameName(game) {
  const names = {
    "421-bar": t("Bar 421"),
    zanzibar: "Zanzibar",
    zanzi: "Zanzi",
    sept: "Jeu du sept",
    "passe-anglaise": "Passe anglaise",
    free: t("Just dice"),
  };
  return names[game] ?? game;
}

export const isBankGame = (game) => catalogued(game.game).family === "bank";

export function roundName(game, round, phase) {
  if (phase === "draw") return t("Who starts?");
  const name = isBankGame(game) ? t("Coup {number}", { number: round }) : t("Round {number}", { number: round });
  const phases = { charge: t("Charge"), decharge: t("Décharge") };
  return phases[phase] ? `${name} · ${phases[phase]}` : name;
}

// The players' own French, in every language.
export const SIDES = { manque: "Manque", passe: "Passe" };
export const CALLS = { gros: "Gros", petits: "Petits" };

export const callMeaning = (call) => (call === "gros" ? t("Highest wins") : t("Lowest wins"));

export function moveKinds() {
  return {
    throw: t("Throw"),
    stand: t("Stand"),
    call: t("Call"),
    bank: t("Bank"),
    stake: t("Stake"),
    banco: "Banco",
    pass: t("Pass the bank"),
    leave: t("Leave"),
    end: t("End"),
  };
}

export function moveName(move) {
  const details = move.faces ?? [move.amount, SIDES[move.on], CALLS[move.call]];
  return [moveKinds()[move.type], ...details].filter(Boolean).join(" ");
}
