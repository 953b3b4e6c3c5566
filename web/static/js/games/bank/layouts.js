// The bank games' layouts on the felt.

import { playOnTop } from "../../core/actions.js";
import { h } from "../../ui/dom.js";
import { number, t } from "../../core/i18n.js";
import { fact } from "../../ui/fact.js";
import { nameTag } from "../../ui/name-tags.js";
import { pile } from "../../ui/pieces.js";
import { nextStake } from "./desk.js";

// The players' own French, in every language.
export const SIDES = { manque: "Manque", passe: "Passe" };
const TOTALS = { manque: "2 – 6", passe: "8 – 12" };

function stakeList(game, stakes) {
  return h(
    "span.stakes.centred",
    stakes.map(({ seat, amount }) =>
      h("span.staked.line", nameTag(game, seat), " ", h("b", number(amount))),
    ),
  );
}

function side(game, on) {
  const { seat, amount } = nextStake(game);
  return h(
    "button.zone",
    { "data-means": `${on}/${seat}`, "data-once": true, onclick: () => playOnTop(game, { type: "stake", seat, amount, on }) },
    h("b.zone-name", SIDES[on]),
    h("span.totals", TOTALS[on]),
    stakeList(
      game,
      game.state.stakes.filter((each) => each.on === on),
    ),
    h("span.offer", nameTag(game, seat), ` +${number(amount)}`),
  );
}

export function layout(game, thrown) {
  return h(
    ".layout",
    side(game, "manque"),
    side(game, "passe"),
    h("p.seven.hint", t("7: the banker takes all.")),
    thrown,
  );
}

export function bankFacts(game) {
  const { bank, uncovered, point, banco, stakes } = game.state;
  const open = !point && uncovered > 0 && t("{amount} not covered", { amount: number(uncovered) });
  return [
    point && fact(t("Point"), h("b.point.middle", point)),
    bank > 0 && fact(t("Bank"), [pile(bank), h("b", number(bank))], open),
    stakes?.length > 0 && fact(banco === null ? t("Stakes") : "Banco", stakeList(game, stakes)),
  ];
}
