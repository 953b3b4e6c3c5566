// The table view: the track, the controls and the sheet.

import { app } from "../../core/app.js";
import { preferences } from "../../core/preferences.js";
import { corrections, openMove } from "../../correct/move-panel.js";
import { livePicture } from "../../parts/camera/live-picture.js";
import { felt } from "../../parts/felt/felt.js";
import { h } from "../../ui/dom.js";
import { pageOf } from "../../games/index.js";
import { t } from "../../core/i18n.js";
import { sheet } from "../../sheet/sheet.js";
import { link } from "../../ui/widgets.js";
import { afterGame } from "./after-game.js";
import { demoEnd, demoIsOver } from "./demo-end.js";
import { foot } from "./foot.js";
import { gameOfEntry } from "./pad/overtaken.js";
import { pad } from "./pad/pad.js";
import { remedies } from "./remedies.js";
import { scoreStrip } from "./score-strip.js";
import { toCheck } from "./to-check.js";
import { welcome } from "./welcome.js";

function preview({ fault, rendered, status }) {
  const pauseMs = rendered || status === "rolling" ? 40 : 150;
  return !fault && preferences.get("preview", true) && h(".preview", livePicture(pauseMs, true));
}

function track(game) {
  const { table } = app;
  const offered = remedies(game, table);
  return felt(game, {
    remedies: offered,
    picture: preview(table.camera),
    said: foot(game, table),
    toCheck: toCheck(game, table, offered !== null),
  });
}

function controls(game) {
  if (demoIsOver(game, app.table)) return demoEnd(app.table);
  if (game.state.finished) return afterGame(game, app.table.tally);
  return pageOf(game.game).controls?.(game, pad) || pad(game);
}

export function view() {
  const { game } = app.table;
  if (!game) return welcome();
  const onPad = gameOfEntry(game);
  const about = { "aria-busy": onPad !== game, "data-dice": onPad.state.dice };
  const earlier = game.earlier_moves > 0 && link(t("Earlier rounds"), `#/game/${game.id}`);
  return h(
    ".table.column",
    { key: "table", "data-game": game.id, "data-version": game.version, "data-moves": game.moves },
    h(".stage", scoreStrip(game), track(game), h(".controls.column", about, controls(onPad))),
    h(".side.column", pageOf(game.game).scores?.(game, corrections), sheet(game, game.sheet, openMove, earlier)),
  );
}
