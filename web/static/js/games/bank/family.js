// @ts-check
// What the bank games share on the page.

/** @import { GamePage } from "../page.js" */

import { t, tn } from "../../i18n.js";
import { bankDesk } from "../../table/desk.js";
import { pad } from "../../table/pad.js";

/** @returns {Pick<GamePage, "unit" | "options" | "moves" | "roundName" | "role" | "unannounced" | "controls">} */
export const bankGame = () => ({
  unit: { name: t("Counters"), amount: (n) => tn("{n} counter", "{n} counters", n), signed: true },
  options: { laps: { label: t("Laps of the bank") } },
  moves: { bank: t("Bank"), stake: t("Stake"), banco: "Banco", pass: t("Pass the bank") },
  roundName: (number) => t("Coup {number}", { number }),
  role: t("Banker"),
  unannounced: ["bank", "stake", "banco"],
  controls: (game) => [bankDesk(game), pad(game)],
});

export const bankRules = () => [
  { text: t("Everyone starts at 0 and may go into debt. The highest balance wins."), house: true },
  {
    text: t(
      "Only the banker throws, with two dice, and only when something is staked. If nobody stakes, the banker may pass the bank.",
    ),
  },
  { text: t("The game is over when the bank has gone round the table the agreed number of times.") },
  {
    text: t(
      "When someone leaves, all stakes go back and the coup starts again. A banker who leaves hands the bank on. Laps count the seats that began.",
    ),
    house: true,
  },
];
