// Standing.

import { pageOf } from "../../../games/index.js";
import { h } from "../../../ui/dom.js";
import { t } from "../../../core/i18n.js";
import { handText } from "../../../words/hands.js";
import { playerUp } from "../../../core/players.js";
import { withShortNames } from "../../../core/short-names.js";
import { sendStand } from "./sending.js";

export function standLabel(game) {
  const hand = pageOf(game.game).standsOn?.(game.state) ?? handText(game.game, game.state.turn.hand);
  return t("{name} stands on {hand}", { name: playerUp(withShortNames(game)), hand });
}

export function standButton(game) {
  if (game.answer) return h("button.button.big.sending", { disabled: true }, h("span", t("Sending…")));
  const label = standLabel(game);
  return h(
    "button.button.primary.big.stand-button",
    { "data-about": game.last_throw.id, class: label.length > 24 && "long", onclick: () => sendStand(game) },
    h("span", label),
  );
}

/** Nothing in a game that has no standing. */
export function standOrWhyNot(game) {
  const { noStanding } = pageOf(game.game);
  if (game.state.legal.includes("stand") || (game.answer && noStanding && game.state.turn)) return standButton(game);
  return game.state.turn && noStanding && h("p.no-standing", noStanding);
}
