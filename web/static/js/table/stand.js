// Standing. A tap meant for one hand must not land on the next, so a new throw makes the button deaf for a moment.

import { play } from "../actions.js";
import { redraw } from "../app.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { playerUp } from "../words/players.js";

const DEAF_MS = 600;
let throwSeen;
let deaf = false;
let timer;

function goDeaf() {
  deaf = true;
  clearTimeout(timer);
  timer = setTimeout(() => {
    deaf = false;
    redraw();
  }, DEAF_MS);
}

export function stand(game) {
  if (deaf || !game.state.legal.includes("stand")) return;
  goDeaf();
  play(game, { type: "stand" });
}

export function standButton(game) {
  const latest = `${game.id}/${game.last_throw.id}`;
  if (latest !== throwSeen) goDeaf();
  throwSeen = latest;
  const label = t("{name} stands on {hand}", { name: playerUp(game), hand: game.state.turn.hand.digits });
  return h(
    "button.button.primary.big.stand-button",
    { "aria-disabled": deaf, onclick: () => stand(game) },
    h("span", label),
  );
}
