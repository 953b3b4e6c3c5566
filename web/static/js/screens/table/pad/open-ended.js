// @ts-check
// The button that confirms a throw of any number of dice. It says what that number means.

/** @import { PadGame } from "./sending.js" */

import { entered } from "../../../core/entry.js";
import { t } from "../../../core/i18n.js";
import { memberName } from "../../../core/players.js";
import { withShortNames } from "../../../core/short-names.js";
import { pageOf } from "../../../games/index.js";
import { h } from "../../../ui/dom.js";
import { diceToThrow } from "../../../words/hands.js";
import { sendStandAndThrow, submit } from "./sending.js";
import { standLabel } from "./stand.js";

/** @type {(label: string, note: unknown, props: Record<string, unknown>) => unknown} */
const confirm = (label, note, props) =>
  h("button.button.big.confirm.noted", { "data-means": label, ...props }, h("span", label), note && h("small", note));

/**
 * A number that cannot be is sent too, since the table can say why. The entry then comes back.
 * @param {PadGame} game
 * @param {unknown} lateHint the words for an entry that play has overtaken, if it has
 */
export function confirmOpenEnded(game, lateHint) {
  const { state, answer } = game;
  const dice = entered(game).length;
  const onclick = () => submit(game);
  if (answer || lateHint) return confirm(t("Confirm"), lateHint, { class: "primary", onclick });
  if (state.throw_sizes.includes(dice))
    return confirm(t("Confirm"), pageOf(game.game).confirming?.(state, dice), { class: "primary", onclick });
  const next = dice === state.dice && game.if_stands?.next;
  if (!next) return confirm(t("Confirm"), diceToThrow(state), { onclick });
  const label = t("Confirm for {name}", { name: memberName(withShortNames(game), next.seat, next.member) });
  return confirm(label, standLabel(game), { class: "primary long", onclick: () => sendStandAndThrow(game) });
}
