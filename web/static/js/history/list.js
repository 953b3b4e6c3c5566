// Every game played: resume, review, import, delete, and bring back.

import { resumeGame, startGame } from "../actions.js";
import { get, orNotify, post, request } from "../api.js";
import { redraw } from "../app.js";
import { h } from "../dom.js";
import { dateAndTime, number, t } from "../i18n.js";
import { notify } from "../notice.js";
import { icon } from "../pieces.js";
import { button, iconButton, link, page } from "../widgets.js";
import { gameName } from "../words/games.js";
import { seatName } from "../words/players.js";
import { endingLine } from "../words/results.js";
import { exportLinks } from "./export.js";

const PAGE_SIZE = 20;
let inBin = false;
let offset = 0;
let listing = null;

export function enter(argument) {
  inBin = argument === "deleted";
  listing = null;
  load(0);
}

async function load(from = offset) {
  offset = from;
  listing = await orNotify(get(`/ui/games?offset=${offset}&limit=${PAGE_SIZE}${inBin ? "&deleted=1" : ""}`));
  if (listing?.games.length === 0 && offset > 0) return load(offset - PAGE_SIZE);
  redraw();
}

async function restore(id) {
  await orNotify(post(`/ui/games/${id}/restore`));
  load();
}

async function remove(id) {
  if (await orNotify(request("DELETE", `/ui/games/${id}`)))
    notify(t("Game deleted."), { label: t("Restore"), run: () => restore(id) });
  load();
}

async function importFile({ target }) {
  if (target.files.length > 0) await startGame(target.files[0]);
  target.value = ""; // so that the same file, mended, can be chosen again
}

function actions({ id, finished }) {
  if (inBin) return button(t("Restore"), () => restore(id), { icon: "undo" });
  return [
    !finished && button(t("Resume"), () => resumeGame(id), { class: "primary" }),
    link(t("Review"), `#/game/${id}`),
    exportLinks(id),
    iconButton("trash", t("Delete"), () => remove(id)),
  ];
}

function gameLine(game) {
  const score = (_, seat) =>
    h(
      "li",
      game.winners.includes(seat) && icon("crown"),
      h("span.name", seatName(game, seat)),
      h("b", number(game.scores[seat])),
    );
  return h(
    "li.card.past-game",
    { key: game.id },
    h(
      "div",
      h("h2", gameName(game.game), " · ", game.finished ? endingLine(game, game) : t("Unfinished")),
      h(
        "p.hint",
        dateAndTime(new Date(game.updated * 1000)),
        game.demo && ` · ${t("Demo: rendered footage, not a real camera")}`,
      ),
      h("ul.scores", game.players.map(score)),
    ),
    h(".row", actions(game)),
  );
}

export function view() {
  const importer = h(
    "label.button",
    icon("upload"),
    t("Import a game"),
    h("input.unseen", { type: "file", accept: ".json,.txt,application/json", onchange: importFile }),
  );
  return page(
    inBin ? t("Deleted games") : t("History"),
    h(
      ".row",
      inBin
        ? link(t("History"), "#/history", { icon: "back" })
        : [
            link(t("Statistics"), "#/stats", { icon: "chart" }),
            importer,
            link(t("Deleted games"), "#/history/deleted", { icon: "trash" }),
          ],
    ),
    listing?.total === 0 && h("p.card.hint", t("No games here.")),
    h("ol.stack", listing?.games.map(gameLine)),
    h(
      ".row",
      offset > 0 && button(t("Newer"), () => load(offset - PAGE_SIZE)),
      listing?.total > offset + PAGE_SIZE && button(t("Older"), () => load(offset + PAGE_SIZE)),
    ),
  );
}
