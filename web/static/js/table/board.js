// The bank games' layouts on the felt, on either side of the dice.

import { play } from "../actions.js";
import { h } from "../dom.js";
import { number, t } from "../i18n.js";
import { pile, token } from "../pieces.js";
import { SIDES } from "../words/games.js";
import { seatName } from "../words/players.js";
import { nextStake } from "./desk.js";
import { fact } from "./facts.js";

const TOTALS = { manque: "2 – 6", passe: "8 – 12" };

function stakeList(game, stakes) {
  return h("span.stakes", stakes.map(({ seat, amount }) => h("span.staked", token(), h("span.name", seatName(game, seat)), " ", h("b", number(amount)))));
}

function side(game, on) {
  const { seat, amount } = nextStake(game);
  return h(
    "button.zone",
    { onclick: () => play(game, { type: "stake", seat, amount, on }) },
    h("b.zone-name", SIDES[on]),
    h("span.totals", TOTALS[on]),
    stakeList(game, game.state.stakes.filter((stake) => stake.on === on)),
    h("span.offer", h("span.name", seatName(game, seat)), ` +${number(amount)}`),
  );
}

function bankAndPoint(game) {
  const { bank, uncovered, point, banco, stakes } = game.state;
  return [
    fact(t("Bank"), [bank > 0 && pile(bank), h("b", number(bank))], !point && uncovered > 0 && t("{amount} not covered", { amount: number(uncovered) })),
    [
      point && fact(t("Point"), h("b.point", point)),
      stakes.length > 0 && fact(banco === null ? t("Stakes") : "Banco", stakeList(game, stakes)),
    ],
  ];
}

/** The left wing, the right wing, and what lies between them. */
export function bankBoard(game) {
  if ("bank" in game.state) return bankAndPoint(game);
  return [side(game, "manque"), side(game, "passe"), h("p.seven", t("7: the banker takes all."))];
}
