// The table view: the track and its controls, with the ranking and the sheet beside or below them.

import { app } from "../app.js";
import { h } from "../dom.js";
import { pageOf } from "../games/index.js";
import { afterGame } from "./finale.js";
import { gameOfEntry } from "./overtaken.js";
import { pad } from "./pad.js";
import { ranking } from "./ranking.js";
import { sheet } from "./sheet.js";
import { track } from "./track.js";
import { welcome } from "./welcome.js";

function controls(game) {
  if (game.state.finished) return afterGame(game);
  return pageOf(game.game).controls?.(game) || pad(game);
}

export function view() {
  const { game } = app.table;
  if (!game) return welcome();
  const onPad = gameOfEntry(game);
  const about = { "aria-busy": onPad !== game, "data-dice": onPad.state.dice };
  return h(
    ".table",
    { key: "table", "data-game": game.id, "data-version": game.version },
    h(".stage", track(game), h(".controls", about, controls(onPad))),
    h(".side", ranking(game), sheet(game, game.sheet)),
  );
}
