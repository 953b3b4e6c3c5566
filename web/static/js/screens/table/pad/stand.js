// Standing.

import { lying } from "../../../core/entry.js";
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
  if (game.answer && !lying(game)) return h("button.button.big.sending", { disabled: true }, h("span", t("Sending…")));
  const label = standLabel(game);
  const about = [game.last_throw.index, ...game.last_throw.faces].join(); // a throw on its way has no id yet
  return h(
    "button.button.primary.big.stand-button",
    { "data-about": about, class: label.length > 24 && "long", onclick: () => sendStand(game) },
    h("span", label),
  );
}

/** Nothing in a game that has no standing. */
export function standOrWhyNot(game) {
  const { noStanding } = pageOf(game.game);
  const { legal, turn } = game.state;
  const isNotYetKnown = game.answer && turn && (turn.throws === 1 || !lying(game));
  if (legal.includes("stand") || (noStanding && isNotYetKnown)) return standButton(game);
  return turn && noStanding && h("p.no-standing", noStanding);
}
