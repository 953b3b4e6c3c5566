// @ts-check
// The controls for a newcomer's name and their place at the table.

/** @import { Game } from "../core/payloads.js" */

import { app } from "../core/app.js";
import { t } from "../core/i18n.js";
import { seatName } from "../core/players.js";
import { h } from "../ui/dom.js";
import { mark, nameTag } from "../ui/name-tags.js";
import { choice, iconButton } from "../ui/widgets.js";

/**
 * Without the fields that were left blank. If all were, the server says that a name is needed.
 * @param {string[]} names
 */
export function givenNames(names) {
  const given = names.filter((name) => name.trim());
  return given.length > 0 ? given : [""];
}

/**
 * @param {number} seat the number that the newcomer gets, and so the mark
 * @param {string[]} names
 * @param {(names: string[]) => void} set
 */
export function teamFields(seat, names, set) {
  const limits = app.catalogue?.limits;
  /** @type {(member: number, ...others: string[]) => void} */
  const replace = (member, ...others) => set(names.flatMap((name, each) => (each === member ? others : name)));
  function addTeammate() {
    set([...names, ""]);
    // Queued behind the redraw that makes the field.
    queueMicrotask(() =>
      [...document.querySelectorAll(".newcomer input")]
        .map((each) => /** @type {HTMLElement} */ (each))
        .pop()
        ?.focus(),
    );
  }
  const fields = names.map((name, member) =>
    h(
      ".row.tight",
      mark(seat),
      h("input", {
        value: name,
        "aria-label": member === 0 ? t("Name") : `${t("Teammate")} ${member}`,
        placeholder: member === 0 ? t("Name") : t("Teammate"),
        maxlength: limits?.name,
        autocapitalize: "words",
        oninput: (/** @type {{target: HTMLInputElement}} */ { target }) => replace(member, target.value),
      }),
      member === 0
        ? iconButton("team", t("Add a teammate"), addTeammate, { disabled: names.length === limits?.team })
        : iconButton("close", t("Remove"), () => replace(member)),
    ),
  );
  return h(".field.column.newcomer.focus-here", fields);
}

/** @param {Game} game */
export const seatsClockwise = ({ state, players }) =>
  state.clockwise.filter((seat) => seat < players.length && !state.left.includes(seat));

/**
 * @param {Game} game with only those who sat at the table then
 * @param {number} after
 * @param {(after: number) => void} set
 */
export function placeChoice(game, after, set) {
  const seats = seatsClockwise(game);
  if (seats.length < 2) return null;
  const next = seats[(seats.indexOf(after) + 1) % seats.length];
  const named = seats.map((seat) => [seat, nameTag(game, seat)]);
  return [
    choice(t("Clockwise, sits after"), named, after, set),
    h("p.hint", t("Between {first} and {second}.", { first: seatName(game, after), second: seatName(game, next) })),
  ];
}
