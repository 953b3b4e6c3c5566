// One game from start to finish: its course, its ranking and its whole sheet, which can still be corrected.

import { app, redraw } from "../../core/app.js";
import { corrections, openMove } from "../../correct/move-panel.js";
import { resumeGame } from "../../games/starting.js";
import { h } from "../../ui/dom.js";
import { keptFresh } from "../../core/fresh.js";
import { pageOf } from "../../games/index.js";
import { dateAndTime, t } from "../../core/i18n.js";
import { sheet } from "../../sheet/sheet.js";
import { ranking } from "../../sheet/ranking.js";
import { button, card, link, page } from "../../ui/widgets.js";
import { gameTitle } from "../../words/games.js";
import { endingLine } from "../../words/results.js";
import { withShortNames } from "../../core/short-names.js";
import { courseChart } from "./chart.js";
import { exportLinks } from "../../parts/sharing/export.js";
import { openShare } from "../../parts/sharing/share.js";

const ROUNDS_AT_A_TIME = 60;
let roundsShown;

const reviewed = keptFresh((game, path) => {
  if (path === `/ui/games/${location.hash.split("/")[2]}`) app.reviewed = game;
});

export function enter() {
  roundsShown = ROUNDS_AT_A_TIME;
  reviewed.askAgain();
}

function showEarlier() {
  roundsShown += ROUNDS_AT_A_TIME;
  redraw();
}

export function view(id) {
  const { error } = reviewed.at(`/ui/games/${id}`);
  const game = app.reviewed;
  const back = link(t("History"), "#/history", { icon: "history" });
  if (!game) return page(t("Review"), error && h("p.callout", error), h(".row", back));
  return page(
    gameTitle(game),
    h("p", h("b", game.state.finished ? endingLine(withShortNames(game)) : t("Unfinished")), game.date && h("span.hint.date", dateAndTime(new Date(game.date * 1000)))),
    h(
      ".row",
      back,
      button(game.state.finished ? t("Put it on the table") : t("Resume"), () => resumeGame(id), { icon: "play" }),
      button(t("Share"), () => openShare(id), { icon: "upload" }),
      exportLinks(id),
    ),
    h(".columns.even", card(t("How the game went"), courseChart(game)), pageOf(game.game).scores?.(game, corrections) ?? ranking(game)),
    sheet(game, game.sheet.slice(-roundsShown), openMove, game.sheet.length > roundsShown && button(t("Earlier rounds"), showEarlier)),
  );
}
