// Setting up a new game. It opens with last time's game and players, so that Start is the only other tap.

import { startGame } from "../actions.js";
import { get, orNotify } from "../api.js";
import { app, catalogued, redraw } from "../app.js";
import { h } from "../dom.js";
import { pageOf } from "../games/index.js";
import { t, tn } from "../i18n.js";
import { notify } from "../notice.js";
import { dice } from "../pieces.js";
import { tally } from "../table/finale.js";
import { form, link, page } from "../widgets.js";
import { gameName } from "../words/games.js";
import { begin, discard, draft, gameFile, revise, takenSeats } from "./draft.js";
import { optionsCard } from "./options.js";
import { seatsCard } from "./seats.js";

let knownNames = [];
let starting = false;

export async function enter(argument) {
  begin((argument === "rematch" && app.table.game) || app.table.last_setup);
  knownNames = (await orNotify(get("/ui/stats")))?.players.map(({ name }) => name) ?? [];
  redraw();
}

async function start() {
  const needed = catalogued(draft().game).min_seats;
  if (takenSeats().length < needed) return notify(tn("Enter at least {n} name.", "Enter at least {n} names.", needed));
  if (starting) return;
  starting = true;
  if (await startGame(gameFile())) discard();
  starting = false;
}

function gameCard({ id }) {
  const { faces, blurb } = pageOf(id);
  const onclick = () => id !== draft().game && revise({ game: id, options: {} });
  return h(
    "button.game-card",
    { type: "button", "aria-pressed": id === draft().game, onclick },
    h("b", gameName(id)),
    h("small", blurb),
    h("span", { "aria-hidden": true }, dice(faces)),
  );
}

export function view() {
  const unfinished = app.table.game?.state.finished === false && !app.table.game.demo;
  return page(
    t("New game"),
    form(
      start,
      h(".game-cards", { role: "group", "aria-label": t("Game") }, app.catalogue.games.map(gameCard)),
      h(".columns", seatsCard(knownNames), h(".stack", optionsCard(), tally())),
      h(
        ".start",
        unfinished && h("p.hint", t("The game under way stays in the history.")),
        link(t("Rules"), `#/rules/${draft().game}`, { icon: "book" }),
        h("button.button.primary.large", t("Start")),
      ),
    ),
  );
}
