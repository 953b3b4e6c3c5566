// One game from start to finish: its course, its ranking and its whole sheet, which can still be corrected.

import { resumeGame } from "../actions.js";
import { get, orNotify } from "../api.js";
import { app, redraw } from "../app.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { ranking } from "../table/ranking.js";
import { sheet } from "../table/sheet.js";
import { button, card, link, page } from "../widgets.js";
import { gameName } from "../words/games.js";
import { endingLine } from "../words/results.js";
import { courseChart } from "./chart.js";
import { exportLinks } from "./export.js";

const ROUNDS_AT_A_TIME = 60;
let roundsShown;
let loading = false;

export function enter(id) {
  roundsShown = ROUNDS_AT_A_TIME;
  load(id);
}

async function load(id) {
  loading = true;
  const game = await orNotify(get(`/ui/games/${id}`));
  if (location.hash === `#/game/${id}`) app.reviewed = game;
  loading = false;
  redraw();
}

function showEarlier() {
  roundsShown += ROUNDS_AT_A_TIME;
  redraw();
}

export function view(id) {
  const game = app.reviewed;
  const back = link(t("History"), "#/history", { icon: "history" });
  if (!game) return page(t("Review"), h(".row", back));
  const stillBeingPlayed = app.table.game?.id === id && app.table.game.version > game.version;
  if (stillBeingPlayed && !loading) load(id);
  return page(
    gameName(game.game),
    h("p", h("b", game.state.finished ? endingLine(game) : t("Unfinished"))),
    h(
      ".row",
      back,
      button(game.state.finished ? t("Put it on the table") : t("Resume"), () => resumeGame(id), { icon: "play" }),
      exportLinks(id),
    ),
    h(
      ".columns.even",
      h(".stack", card(t("How the game went"), courseChart(game)), ranking(game)),
      h(
        ".stack",
        sheet(game, game.sheet.slice(-roundsShown)),
        game.sheet.length > roundsShown && button(t("Earlier rounds"), showEarlier),
      ),
    ),
  );
}
