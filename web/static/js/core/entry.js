// A throw while it is being tapped or typed in.

import { stopCount } from "./actions.js";
import { app, redraw } from "./app.js";
import { drafts } from "./preferences.js";

// An entry belongs to one moment of one game, and to no later one: see overtaken.js.
export const moment = ({ id, last_throw, state }) =>
  [id, last_throw?.id, state.to_play, state.turn?.throws, state.dice].join("/");

/** The dice that the player could keep: none before a turn's first throw. */
export const lying = (game) => (game.state.turn && game.state.throws_list_kept_dice ? game.last_throw.faces : null);

/** Where a throw has only the dice that were thrown, no face can be known to be its last, so it is confirmed. */
export const isOpenEnded = ({ state }) => !state.throws_list_kept_dice && !state.draw;

/** In a rethrow's entry: a die that was thrown again, and whose new face is still to come. */
export const PICKED_UP = 0;

/** The faces entered so far. In a rethrow they are by position, with null for a die that is kept. */
export function entered(game) {
  const entry = drafts.get("entry");
  return entry?.moment === moment(game) ? entry.faces : [];
}

export function setEntered(game, faces) {
  drafts.set("entry", { moment: moment(game), faces });
  if (faces.length > 0 && app.table.countdown) stopCount(game); // whoever enters a rethrow has not stood
  redraw();
}

/** Changes one die of a rethrow. */
export function enterAt(game, place, face) {
  const faces = [...lying(game).keys()].map((each) => (each === place ? face : (entered(game)[each] ?? null)));
  setEntered(game, faces.some((each) => each !== null) ? faces : []);
}

export const hasEntry = (game) => entered(game).some((face) => face !== null);

export const facesAfter = (game) => lying(game)?.map((face, place) => entered(game)[place] ?? face) ?? entered(game);

/** The dice of a rethrow that was tapped have no order, so they all go back. */
export function eraseLast(game) {
  const faces = entered(game);
  setEntered(game, faces.length === lying(game)?.length ? [] : faces.slice(0, -1));
}
