// @ts-check
// Giving tokens, for a forfeit that the options do not cover.

/** @import { Game } from "../../core/payloads.js" */

import { play } from "../../core/actions.js";
import { gameById } from "../../core/app.js";
import { t } from "../../core/i18n.js";
import { closeAfter, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { nameTag } from "../../ui/name-tags.js";
import { button, choice, setter, stepper } from "../../ui/widgets.js";

/** @typedef {{from?: number | "pot", to?: number, amount: number | string}} Chosen */

/** @param {Game} game */
export function giveButton({ id }) {
  /** @type {Chosen} */
  const chosen = { amount: 1 };
  const describe = () => {
    const game = gameById(id);
    return game && { title: t("Give tokens"), body: giveForm(game, chosen) };
  };
  return button(t("Give tokens"), () => openDialog(describe));
}

/**
 * @param {Game & {state: {pot?: number}}} game
 * @param {Chosen} chosen
 */
function giveForm(game, chosen) {
  const { legal, scores, left, out, pot = 0 } = game.state;
  if (!legal.includes("give")) return h("p", t("Tokens can be given only before the first throw of a round."));
  const seats = [...scores.keys()].filter((seat) => !left.includes(seat) && !out.includes(seat));
  /** @param {number | "pot"} giver */
  const held = (giver) => (giver === "pot" ? pot : scores[giver]);
  /** @param {number | "pot"} each */
  const named = (each) => [each, each === "pot" ? t("Pot") : nameTag(game, each)];
  const givers = [/** @type {const} */ ("pot"), ...seats].filter(held);
  const from = givers.find((giver) => giver === chosen.from) ?? givers[0];
  if (from === undefined) return h("p", t("That is more than there is to give: at most {held}.", { held: 0 }));
  const takers = seats.filter((seat) => seat !== from);
  const to = takers.find((seat) => seat === chosen.to);
  const give = () => closeAfter(play(game, { type: "give", from, to, amount: chosen.amount }));
  return [
    choice(t("From"), givers.map(named), from, setter(chosen, "from")),
    choice(t("To"), takers.map(named), to, setter(chosen, "to")),
    stepper(t("Tokens"), chosen.amount, setter(chosen, "amount"), { max: held(from) }),
    h(".row", button(t("Give"), give, { class: "primary", disabled: to === undefined, "data-wary": true })),
  ];
}
