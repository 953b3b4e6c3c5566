// The end of a game: the winners' moment.

import { h } from "../../ui/dom.js";
import { token } from "../../ui/pieces.js";
import { endingLine } from "../../words/results.js";

export function winners(game) {
  const line = endingLine(game);
  return h(
    ".turn.winners",
    { class: game.state.loser === null && game.state.winners.length > 0 && "won" },
    h("h1.clamped", { key: "winners", class: [line.length > 18 && "long", line.length > 60 && "longer"] }, line),
  );
}

export const confetti = (game) => game.state.winners.length > 0 && h(".confetti", Array.from({ length: 12 }, token));
