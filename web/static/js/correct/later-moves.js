// @ts-check
// Asks what is to become of the later moves that a correction upsets. Each choice stands under what it would do.

/** @import { Effects, Game, Repair, Warning } from "../core/payloads.js" */

import { listOf, t } from "../core/i18n.js";
import { seatName } from "../core/players.js";
import { playOffOf } from "../games/index.js";
import { closeDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { button } from "../ui/widgets.js";
import { effectsList } from "./effects.js";
import { missingMove } from "./missing-move.js";

/**
 * With `repair`, the repair is taken, with these moves where it asks for any.
 * @typedef {{repair?: object[], confirm?: boolean}} Choice
 * @typedef {(choice: Choice) => void} Choose
 */

const PRIMARY = { class: "primary" };
const cancel = () => button(t("Cancel"), closeDialog);

/**
 * What the dialog is to show next.
 * @param {Game} game
 * @param {Choice} chosen so far
 * @param {Warning} warning
 * @param {Choose} choose
 */
export function question(game, chosen, warning, choose) {
  const { repair, repaired } = warning;
  const given = chosen.repair ?? [];
  if (repair?.state && (chosen.repair || repair.kind === "choose_anew"))
    return missingMove(game, repair, given.length, (move) => choose({ repair: [...given, move], confirm: false }));
  return () => ({
    title: t("This changes later moves"),
    body: chosen.repair && repaired ? afterAdding(game, repaired, choose) : choices(game, warning, choose),
  });
}

/**
 * @param {Game} game
 * @param {Warning} warning
 * @param {Choose} choose
 */
function choices(game, { anyway, repair, repaired }, choose) {
  const force = button(t("Change it anyway"), () => choose({ repair: undefined, confirm: true }));
  const forced = h("section.anyway", effectsList(game, anyway), h(".row", force, cancel()));
  if (!repair) return forced;
  const take = button(label(game, repair), () => choose({ repair: [] }), PRIMARY);
  const tied = repair.kind === "add_play_off" && repair.seats?.map((seat) => seatName(game, seat));
  return [
    tied && h("p", h("b", t("{names} would be tied.", { names: listOf(tied) }))),
    h("section.repair", repaired && effectsList(game, repaired), h(".row", take)),
    h("h3", t("Or leave the moves in their order")),
    forced,
  ];
}

/**
 * @param {Game} game
 * @param {Repair} repair
 */
function label(game, { kind }) {
  if (kind === "add_play_off" || kind === "drop_play_off") return playOffOf(game).repairs[kind];
  if (kind === "throw_anew") return t("Correct the next throw too, and keep the rest");
  return kind === "keep_throws" ? t("Let everyone keep their own throws") : t("Add what is missing, and keep the rest");
}

/**
 * @param {Game} game
 * @param {Effects} effects
 * @param {Choose} choose
 */
function afterAdding(game, effects, choose) {
  const save = button(t("Save"), () => choose({ confirm: true }), PRIMARY);
  return h("section.repair", effectsList(game, effects), h(".row", save, cancel()));
}
