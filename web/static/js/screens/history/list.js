// Every game played: resume, review, import, delete, and bring back.

import { orNotify, post, request } from "../../core/api.js";
import { redraw } from "../../core/app.js";
import { resumeGame } from "../../games/starting.js";
import { h } from "../../ui/dom.js";
import { keptFresh } from "../../core/fresh.js";
import { t, tn } from "../../core/i18n.js";
import { notify } from "../../core/notice.js";
import { icon } from "../../ui/pieces.js";
import { storageWarnings } from "../../ui/warnings.js";
import { button, iconButton, link, page } from "../../ui/widgets.js";
import { askFirst, sendOrAsk } from "../../ui/asking.js";
import { importFile } from "./importing.js";
import { pastGame } from "./past-game.js";

const PAGE_SIZE = 20;
let inBin = false;
let offset = 0;
let listing;
let scrolledTo = null; // while one of its games is being reviewed

addEventListener("hashchange", () => {
  if (!/^#\/(game\/|history$)/.test(location.hash)) scrolledTo = null;
});

export function enter(argument) {
  inBin = argument === "deleted";
  const top = scrolledTo;
  scrolledTo = null;
  if (top !== null) return requestAnimationFrame(() => scrollTo(0, top));
  offset = 0;
  listing = keptFresh(stayWithinTheList);
}

export function leave() {
  if (!inBin && location.hash.startsWith("#/game/")) scrolledTo = scrollY;
}

function stayWithinTheList(answer) {
  if (answer?.games.length === 0) offset = Math.max(0, Math.ceil(answer.total / PAGE_SIZE) - 1) * PAGE_SIZE;
}

function turnPage(by) {
  offset = Math.max(0, offset + by * PAGE_SIZE);
  scrollTo(0, 0);
  redraw();
}

const restore = (id) => orNotify(post(`/ui/games/${id}/restore`));

function remove(id) {
  sendOrAsk(t("Delete"), "live", async (confirm) => {
    await request("DELETE", `/ui/games/${id}`, { confirm });
    notify(t("Game deleted."), { label: t("Restore"), run: () => restore(id) });
  });
}

const current = () => listing.at(`/ui/games?offset=${offset}&limit=${PAGE_SIZE}&deleted=${Number(inBin)}`);

function emptyBin() {
  askFirst(
    t("Erase them all"),
    () => tn("{n} game will be erased for good.", "{n} games will be erased for good.", current().answer?.total ?? 0),
    () => sendOrAsk(t("Erase them all"), "damaged", (confirm) => request("DELETE", "/ui/bin", { confirm })),
  );
}

function actions({ id, finished }) {
  if (inBin) return button(t("Restore"), () => restore(id), { icon: "undo" });
  return [
    !finished && button(t("Resume"), () => resumeGame(id), { class: "primary" }),
    link(t("Review"), `#/game/${id}`),
    iconButton("trash", t("Delete"), () => remove(id)),
  ];
}

const gameLine = (game) =>
  h("li.card.past-game", { key: game.id, "data-about": game.id }, pastGame(game), h(".row", actions(game)));

export function view() {
  const { answer, error } = current();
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
        ? [
            link(t("History"), "#/history", { icon: "back" }),
            answer?.total > 0 && button(t("Erase them all"), emptyBin, { icon: "trash" }),
          ]
        : [
            link(t("Statistics"), "#/stats", { icon: "chart" }),
            importer,
            link(t("Deleted games"), "#/history/deleted", { icon: "trash" }),
          ],
    ),
    [...storageWarnings(), error].map((text) => text && h("p.callout", text)),
    answer?.total === 0 && h("p.card.hint", t("No games here.")),
    h("ol.stack", answer?.games.map(gameLine)),
    h(
      ".row",
      offset > 0 && button(t("Newer"), () => turnPage(-1)),
      answer?.total > offset + PAGE_SIZE && button(t("Older"), () => turnPage(1)),
    ),
  );
}
