// @ts-check
// 421 as French cafés play it.

/** @import { RoundsPage } from "./family.js" */

import { t, tn } from "../../core/i18n.js";
import { cap, forfeits, threeDiceTurns, tokenGame, tokenPhases, tokenTies } from "./family.js";
import { kindsOf421 } from "./groups.js";

/** @returns {RoundsPage} */
export const page = () => ({
  ...tokenGame(),
  name: t("Café 421"),
  blurb: t("With fiches: 111 beats 666. The loser pays the round."),
  faces: [6, 1, 1],
  group: kindsOf421(),
  firstChoiceIn: ["fr"],
  options: {
    tokens: { label: t("Tokens"), usual: [11, 21] },
    charge_throws: { label: t("Throws in the charge") },
    cap: { label: t("Throws after the leader"), choices: { most: t("At most as many"), exact: t("Exactly as many") } },
    leads: { label: t("Who leads the next round"), choices: { loser: t("The loser"), winner: t("The winner") } },
    worth_421: { label: t("Tokens for a 421"), usual: [8, 10], changesHands: true },
    fiches: {
      label: t("Fiches"),
      choices: { all: t("211 to 611"), six: t("Only 611"), above: t("All above 666") },
      changesHands: true,
    },
    triples: {
      label: t("Tokens for a triple"),
      choices: { face: t("As its face"), three: t("Always 3") },
      changesHands: true,
    },
    nenette: { label: t("In the charge, the nénette costs two tokens") },
  },
  forfeits: {
    nenette: (payment, people) =>
      tn("Nénette: {to} takes {amount} more.", "Nénette: {to} take {amount} more.", people, payment),
  },
  rules: [
    ...threeDiceTurns(),
    t("The charge is usually played with one throw a turn."),
    cap(),
    t("At some tables the others must throw exactly as often as the leader, and may not stand."),
    ...tokenPhases(),
    t("Once the pot is empty, a player with no token is safe. The last one holding tokens loses."),
    t("Two aces with another die are a fiche. Some tables count only 611 as one."),
    t("Cafés differ on what a 421 and a triple are worth, and on whether every fiche beats 666."),
    ...tokenTies(),
    { house: t("The round's loser leads the next, or its winner if the table prefers.") },
    {
      house: t(
        "If the table plays the nénette, ending a turn of the charge on 221 costs two more tokens from the pot.",
      ),
    },
    forfeits(),
  ],
});
