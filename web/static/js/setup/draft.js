// A new game while it is being set up.

import { catalogued, redraw } from "../app.js";
import { drafts } from "../preferences.js";

/** {game, seats: [{key, names}], options, first}. `first` is a seat's key or "draw", so it follows a seat that moves. */
export const draft = () => drafts.get("setup");

export function revise(change) {
  drafts.set("setup", { ...draft(), ...change });
  redraw();
}

export const discard = () => drafts.set("setup", { ...draft(), origin: null });

/** Starts from a game's setup, unless a draft from the same one is already under way. */
export function begin(setup) {
  const { game, players, options = {} } = setup ?? { game: "421", players: ["", ""] };
  const origin = JSON.stringify([game, players, options]);
  if (draft()?.origin === origin) return;
  const { first = 0, ...others } = options;
  revise({
    origin,
    game,
    first,
    options: others,
    seats: players.map((names, key) => ({ key, names: [names].flat() })),
  });
}

export function optionValue({ name, default: usual }) {
  return name in draft().options ? draft().options[name] : usual;
}

/** The seats that have a name, without the fields that were left blank. */
export function takenSeats() {
  const tidied = draft().seats.map(({ key, names }) => ({
    key,
    names: names.map((name) => name.trim()).filter(Boolean),
  }));
  return tidied.filter(({ names }) => names.length > 0);
}

export function gameFile() {
  const { game, first } = draft();
  const seats = takenSeats();
  // An empty field stands for the default that it shows. With no default it is sent as it is, to be refused.
  const given = (option) => optionValue(option) !== null && (optionValue(option) !== "" || option.default === null);
  const values = catalogued(game).options.filter(given).map((option) => [option.name, optionValue(option)]);
  return {
    format: 1,
    game,
    players: seats.map(({ names }) => (names.length === 1 ? names[0] : names)),
    options: {
      ...Object.fromEntries(values),
      first:
        first === "draw"
          ? first
          : Math.max(
              0,
              seats.findIndex(({ key }) => key === first),
            ),
    },
  };
}
