// The bank games' layouts on the felt.

import { stake } from "../actions.js";
import { h } from "../dom.js";
import { number, t } from "../i18n.js";
import { pile, token } from "../pieces.js";
import { seatName } from "../words/players.js";
import { nextStake } from "./desk.js";
import { fact } from "./facts.js";

// The players' own French, in every language.
export const SIDES = { manque: "Manque", passe: "Passe" };
const TOTALS = { manque: "2 – 6", passe: "8 – 12" };

function stakeList(game, stakes) {
  return h(
    "span.stakes",
    stakes.map(({ seat, amount }) =>
      h("span.staked", token(), h("span.name", seatName(game, seat)), " ", h("b", number(amount))),
    ),
  );
}

function side(game, on) {
  const { seat, amount } = nextStake(game);
  return h(
    "button.zone",
    { "data-means": `${on}/${seat}`, onclick: () => stake(game, { type: "stake", seat, amount, on }) },
    h("b.zone-name", SIDES[on]),
    h("span.totals", TOTALS[on]),
    stakeList(
      game,
      game.state.stakes.filter((each) => each.on === on),
    ),
    h("span.offer", h("span.name", seatName(game, seat)), ` +${number(amount)}`),
  );
}

export function layout(game, thrown) {
  return h(
    ".layout",
    side(game, "manque"),
    h(".between", h("p.seven", t("7: the banker takes all.")), thrown),
    side(game, "passe"),
  );
}

export function bankFacts(game) {
  const { bank, uncovered, point, banco, stakes } = game.state;
  const open = !point && uncovered > 0 && t("{amount} not covered", { amount: number(uncovered) });
  return [
    point && fact(t("Point"), h("b.point", point)),
    bank > 0 && fact(t("Bank"), [pile(bank), h("b", number(bank))], open),
    stakes?.length > 0 && fact(banco === null ? t("Stakes") : "Banco", stakeList(game, stakes)),
  ];
}
