// A form for any move: one to insert, or a stake or call to change.

import { app, catalogued, redraw } from "../app.js";
import { openDialog } from "../dialog.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { faceRows } from "../pieces.js";
import { button, chips, choice, stepper } from "../widgets.js";
import { CALLS, moveKinds, SIDES } from "../words/games.js";
import { seatName } from "../words/players.js";
import { locate } from "./locate.js";
import { insertMove, replaceMove } from "./repair.js";

const FIELDS = {
  throw: ["faces"],
  call: ["call"],
  bank: ["amount"],
  stake: ["seat", "amount", "on"],
  banco: ["seat"],
  leave: ["seat"],
};

function moveTypes({ game, options, state }) {
  const byFamily = {
    three_dice: ["stand", options.calls && "call"],
    bank: ["stake", "pass", ...("bank" in state ? ["bank", "banco"] : [])],
  };
  return ["throw", ...(byFamily[catalogued(game).family] ?? []), "leave"].filter(Boolean);
}

function diceIn({ game, round }) {
  if (round.phase === "draw") return 1;
  return game.options.dice ?? (catalogued(game.game).family === "bank" ? 2 : 3);
}

function fieldsOf(game, type) {
  return (FIELDS[type] ?? []).filter((name) => name !== "on" || !("bank" in game.state));
}

function control(game, name, value, set) {
  switch (name) {
    case "faces":
      return faceRows(value, set);
    case "seat":
      return choice(
        t("Player"),
        game.players.map((_, seat) => [seat, seatName(game, seat)]),
        value,
        set,
      );
    case "amount":
      return stepper(t("Amount"), value, set, { max: app.catalogue.limits.amount });
    case "call":
      return chips(t("Call"), Object.entries(CALLS), value, set);
    default:
      return chips(t("Stake"), Object.entries(SIDES), value, set);
  }
}

/** `where` is "before", "after" or "replace". */
export function openMoveForm(opened, where) {
  const replacing = where === "replace";
  const blank = {
    type: "throw",
    faces: Array(diceIn(opened)).fill(null),
    seat: 0,
    amount: 1,
    on: "manque",
    call: "gros",
  };
  const draft = { ...blank, ...(replacing && opened.move) };
  const setter = (name) => (value) => {
    draft[name] = value;
    redraw();
  };
  openDialog(() => {
    const spot = locate(opened.game.id, (each) => each.id === opened.move.id);
    if (!spot) return null;
    const { game, move: anchor } = spot;
    const fields = fieldsOf(game, draft.type);
    const move = Object.fromEntries(["type", ...fields].map((name) => [name, draft[name]]));
    const save = () =>
      replacing ? replaceMove(game, anchor, move) : insertMove(game, anchor.index + (where === "after" ? 1 : 0), move);
    const title = { replace: t("Change"), before: t("Insert a move before"), after: t("Insert a move after") }[where];
    return {
      title,
      body: [
        !replacing &&
          chips(
            title,
            moveTypes(game).map((type) => [type, moveKinds()[type]]),
            draft.type,
            setter("type"),
          ),
        fields.map((name) => control(game, name, draft[name], setter(name))),
        h(".row", button(t("Save"), save, { class: "primary", disabled: move.faces?.includes(null) })),
      ],
    };
  });
}
