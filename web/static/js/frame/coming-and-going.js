// @ts-check
// The menu's panels for someone who joins the game, comes back to it or leaves it.

/** @import { Game } from "../core/payloads.js" */

import { play } from "../core/actions.js";
import { get } from "../core/api.js";
import { app, redraw } from "../core/app.js";
import { t } from "../core/i18n.js";
import { filledIn } from "../correct/move-fields.js";
import { joiningRule, leavingRule, roundStartsAgain } from "../games/common-rules.js";
import { pageOf } from "../games/index.js";
import { closeAfter, closeDialog, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { nameTag } from "../ui/name-tags.js";
import { button, field, form } from "../ui/widgets.js";

const KNOWN_NAMES = 3;

/** @param {Game} game */
export function comingAndGoing({ state: { legal } }) {
  return [
    (legal.includes("join") || legal.includes("return")) && button(t("Someone joins"), openJoining),
    legal.includes("leave") && button(t("Someone leaves"), () => openDialog(whoLeaves)),
  ];
}

/** @type {(game: Game, type: string, seats: number[]) => unknown} */
function seatButtons(game, type, seats) {
  const playAndClose = (/** @type {number} */ seat) => {
    closeDialog();
    play(game, { type, seat });
  };
  const buttons = seats.map((seat) => button(nameTag(game, seat), () => playAndClose(seat)));
  return h(".row", buttons);
}

function whoLeaves() {
  const game = app.table?.game;
  if (!game?.state.may_leave.length) return null;
  return {
    title: t("Who leaves?"),
    body: [
      h("p", leavingRule(), " ", pageOf(game.game).leaving ?? roundStartsAgain()),
      seatButtons(game, "leave", game.state.may_leave),
    ],
  };
}

async function openJoining() {
  const [id, draft] = [app.table?.game?.id, { type: "join" }];
  /** @type {string[]} */
  let known = [];
  openDialog(() => {
    const game = app.table?.game;
    if (!game || game.id !== id || game.state.finished) return null;
    const { left, legal } = game.state;
    return {
      title: t("Who joins?"),
      body: [
        left.length > 0 && field(t("Comes back"), seatButtons(game, "return", left)),
        legal.includes("join") && newcomerForm(game, draft, known),
        h("p.hint", joiningRule(), " ", pageOf(game.game).joining),
      ],
    };
  });
  // Only a help with typing, so nobody is told if it fails.
  const statistics = await get("/ui/stats").catch(() => null);
  known = statistics?.players.map((/** @type {{name: string}} */ { name }) => name) ?? [];
  redraw();
}

/**
 * @param {Game} game
 * @param {{type: string, names?: string[]}} draft
 * @param {string[]} known the names of earlier games
 */
function newcomerForm(game, draft, known) {
  const { move, controls } = filledIn(game, draft, 0);
  const taken = [...game.players.flat(), ...move.names].map((name) => name.trim().toLowerCase());
  const absent = known.filter((name) => !taken.includes(name.toLowerCase())).slice(0, KNOWN_NAMES);
  function choose(/** @type {string} */ name) {
    draft.names = [...(draft.names ?? []).slice(0, -1), name];
    redraw();
  }
  const offered = absent.map((name) => button(name, () => choose(name), { class: "quiet" }));
  const [names, place] = /** @type {unknown[]} */ (controls);
  return form(
    () => closeAfter(play(game, move)),
    h(
      ".stack",
      field(t("New player"), names),
      offered.length > 0 && h(".row", offered),
      place,
      h(".row", h("button.button.primary", t("Add to the game"))),
    ),
  );
}
