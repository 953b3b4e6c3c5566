// The table view: the track, the controls and the sheet. The ranking stands in for the sheet's totals on a phone.

import { app } from "../app.js";
import { h } from "../dom.js";
import { pageOf } from "../games/index.js";
import { t } from "../i18n.js";
import { narrowNameTag } from "../name-tags.js";
import { sheet } from "../sheet/sheet.js";
import { link } from "../widgets.js";
import { afterGame } from "./finale.js";
import { gameOfEntry } from "./overtaken.js";
import { pad } from "./pad.js";
import { ranking } from "./ranking.js";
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
  const earlier = game.earlier_moves > 0 && link(t("Earlier rounds"), `#/game/${game.id}`);
  return h(
    ".table",
    { key: "table", "data-game": game.id, "data-version": game.version, "data-moves": game.moves },
    h(".stage", ranking(game, narrowNameTag), track(game), h(".controls", about, controls(onPad))),
    h(".side", pageOf(game.game).scores?.(game), sheet(game, game.sheet, earlier)),
  );
}
