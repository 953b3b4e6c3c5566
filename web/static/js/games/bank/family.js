// @ts-check
// What the bank games share on the page.

/** @import { Move, Result } from "../../core/payloads.js" */
/** @import { Family } from "../page.js" */

import { t, tn } from "../../core/i18n.js";
import { seatInWords } from "../../core/players.js";
import { bankDesk } from "./desk.js";

/**
 * Each tap adds to a stake, and is a move of its own.
 * @param {Move[]} moves one seat's
 */
function stakesAddedUp(moves) {
  /** @type {Move[]} */
  const summed = [];
  for (const move of moves) {
    const same = summed.find(
      ({ type, values }) => move.type === "stake" && type === "stake" && values.on === move.values.on,
    );
    if (same) same.values.amount = Number(same.values.amount) + Number(move.values.amount);
    else summed.push({ ...move, values: { ...move.values } });
  }
  return summed;
}

/**
 * Polish cannot decline a name, so it gives a verb to whoever receives. Hence the text with {team}.
 * @type {(result: Result, game: object) => string | false}
 */
function newBanker({ next_banker }, game) {
  if (next_banker == null) return false;
  const { name, size } = seatInWords(game, next_banker);
  return size === 1 ? t("The bank goes to {name}.", { name }) : t("The bank goes to {team}.", { team: name });
}

/** @satisfies {() => Family} */
export const bankGame = () => ({
  styles: new URL("bank.css", import.meta.url),
  unit: { name: t("Counters"), amount: (n) => tn("{n} counter", "{n} counters", n), signed: true },
  options: { laps: { label: t("Laps of the bank") } },
  moves: { bank: t("Bank"), stake: t("Stake"), banco: "Banco", pass: t("Pass the bank") },
  roundName: (number) => t("Coup {number}", { number }),
  role: () => t("Banker"),
  beforeTheThrow: t("Stakes first, then the throw"),
  afterwards: newBanker,
  inCell: stakesAddedUp,
  unannounced: ["bank", "stake", "banco"],
  controls: (game, pad) => [bankDesk(game), pad(game)],
});

export const bankRules = () => [
  { house: t("Everyone starts at 0 and may go into debt. The highest balance wins.") },
  t(
    "Only the banker throws, with two dice, and only when something is staked. If nobody stakes, the banker may pass the bank.",
  ),
  t("The game is over when the bank has gone round the table the agreed number of times."),
  {
    house: t(
      "When someone leaves, all stakes go back and the coup starts again. A banker who leaves hands the bank on. Laps count every seat, even one that joined or left.",
    ),
  },
];
