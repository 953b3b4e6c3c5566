// Staking in the bank games: choose who and how much, then tap where it goes.

import { play, playOnTop } from "../../core/actions.js";
import { app, redraw } from "../../core/app.js";
import { h } from "../../ui/dom.js";
import { number, t } from "../../core/i18n.js";
import { narrowNameTag } from "../../ui/name-tags.js";
import { drafts } from "../../core/preferences.js";
import { button, chips, numberInput } from "../../ui/widgets.js";

const QUICK_AMOUNTS = [1, 2, 5, 10, 50];

function choose(name) {
  return (value) => {
    drafts.set(name, value);
    redraw();
  };
}

/** The seat and the amount of the next stake. */
export function nextStake({ state }) {
  const seat = state.may_stake.includes(drafts.get("staker")) ? drafts.get("staker") : state.may_stake[0];
  const typed = drafts.get("amount", 5);
  return { seat, amount: typed === "" ? 1 : typed }; // an empty field shows a 1
}

function amounts() {
  const chosen = drafts.get("amount", 5);
  return h(
    ".row.amounts",
    chips(
      t("Amount"),
      QUICK_AMOUNTS.map((amount) => [amount, amount]),
      chosen,
      choose("amount"),
    ),
    numberInput(t("Another amount"), chosen, choose("amount"), { max: app.catalogue.limits.amount, default: 1 }),
  );
}

function moveButtons(game) {
  const { legal, uncovered, same_stakes } = game.state;
  const { seat, amount } = nextStake(game);
  const cover = typeof amount === "number" ? Math.min(amount, uncovered) : amount;
  const offer = (label, move, props) =>
    legal.includes(move.type) && button(label, () => (move.type === "stake" ? playOnTop : play)(game, move), props);
  return h(
    ".row.bank-moves",
    offer(t("Put up {amount}", { amount: number(amount) }), { type: "bank", amount }, { class: "primary" }),
    uncovered > 0 &&
      offer(
        t("Stake {amount}", { amount: number(cover) }),
        { type: "stake", seat, amount: cover },
        { class: "primary", "data-once": true },
      ),
    offer("Banco", { type: "banco", seat }),
    same_stakes.length > 0 && button(t("Same stakes again"), () => play(game, ...same_stakes), { class: "primary" }),
    offer(t("Pass the bank"), { type: "pass" }),
  );
}

export function bankDesk(game) {
  const { legal, may_stake } = game.state;
  if (!["stake", "bank", "banco", "pass"].some((type) => legal.includes(type))) return null;
  const stakers = may_stake.map((seat) => [seat, narrowNameTag(game, seat)]);
  return h(
    ".desk.row.apart",
    { "data-about": game.state.banker },
    stakers.length > 0 && chips(t("Who stakes"), stakers, nextStake(game).seat, choose("staker")),
    (legal.includes("stake") || legal.includes("bank")) && amounts(),
    moveButtons(game),
  );
}
