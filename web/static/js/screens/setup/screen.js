// Setting up a new game. It opens with last time's game and players, so that Start is the only other tap.

import { get, orNotify } from "../../core/api.js";
import { app, catalogued, redraw } from "../../core/app.js";
import { startGame } from "../../games/starting.js";
import { h } from "../../ui/dom.js";
import { t, tn } from "../../core/i18n.js";
import { notify, withdraw } from "../../core/notice.js";
import { handsCard, shownOptions } from "../../parts/options/hand-order.js";
import { tally } from "../../ui/tally.js";
import { form, link, page } from "../../ui/widgets.js";
import { begin, chosenOptions, discard, draft, gameFile, takenSeats } from "./draft.js";
import { gameTiles } from "./tiles.js";
import { optionsCard } from "./options.js";
import { fetchRemembered } from "../../parts/options/remembered.js";
import { seatsCard } from "./seats.js";

let knownNames = [];

/** Everyone keeps their place at the table. The loser, if there is one, is proposed to start. */
function rematch({ game, players, options, state }) {
  const first = state.loser ?? options.first;
  const seated = state.clockwise.map((seat) => players[seat]);
  return { game, players: seated, options: { ...options, first: first === "draw" ? first : state.clockwise.indexOf(first) } };
}

export async function enter(argument) {
  begin(argument === "rematch" && app.table.game ? rematch(app.table.game) : app.table.last_setup);
  fetchRemembered();
  knownNames = (await orNotify(get("/ui/stats")))?.players.map(({ name }) => name) ?? [];
  redraw();
}

const needed = () => catalogued(draft().game).min_seats;
const tooFewNames = () => tn("Enter at least {n} name.", "Enter at least {n} names.", needed());

async function start() {
  if (takenSeats().length < needed()) {
    document.querySelector(".seats").scrollIntoView({ block: "center" }); // on a phone they are below the games
    return notify(tooFewNames());
  }
  if (await startGame(gameFile())) discard();
}

export function view() {
  if (takenSeats().length >= needed()) withdraw(tooFewNames());
  const unfinished = app.table.game?.state.finished === false && !app.table.game.demo;
  return page(
    t("New game"),
    form(
      start,
      gameTiles(),
      h(
        ".setup.column",
        h(".stack", seatsCard(knownNames), tally(app.table.tally)),
        optionsCard(),
        handsCard(draft().game, chosenOptions(), { inBrief: true }),
      ),
      h(
        ".start.row",
        unfinished && h("p.hint", t("The game under way stays in the history.")),
        link(t("Rules"), `#/rules/${draft().game}`, { icon: "book", onclick: () => shownOptions.set(draft().game, chosenOptions()) }),
        h("button.button.primary.large", t("Start")),
      ),
    ),
  );
}
