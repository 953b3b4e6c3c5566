// @ts-check
// A photo is played as the throw, once the player has seen its faces and put right any that are wrong.

/** @import { Game } from "../../core/payloads.js" */
/** @import { Marked } from "../../parts/photo/marked.js" */
/** @import { Reading } from "../../parts/photo/reading.js" */

import { playThrow, stopCount } from "../../core/actions.js";
import { Refusal } from "../../core/api.js";
import { app, redraw } from "../../core/app.js";
import { moment, setEntered } from "../../core/entry.js";
import { oneOf, t, tn } from "../../core/i18n.js";
import { notify } from "../../core/notice.js";
import { pageOf } from "../../games/index.js";
import { photoButtons } from "../../parts/photo/choosing.js";
import { markedPhoto, withoutDice } from "../../parts/photo/marked.js";
import { readPhoto } from "../../parts/photo/reading.js";
import { closeAfter, closeDialog, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { nameTag } from "../../ui/name-tags.js";
import { die, diePicker, doubt, faceName } from "../../ui/pieces.js";
import { button } from "../../ui/widgets.js";
import { settleLateEntry } from "./pad/late-entry.js";

/**
 * `game` is as it was when the photo came, so that the photo never counts as a later throw.
 * @typedef {{game: Game, reading: Reading, dice: Marked[], chosen: Marked | null, isSent: boolean}} Check
 */

/** @param {Game} game */
export const photoAsTheThrow = (game) =>
  game.state.legal.includes("throw") &&
  h(
    "section",
    h("h3", t("Play a photo as the throw")),
    photoButtons((file) => checkPhoto(game, file)),
  );

/**
 * @param {Game} game
 * @param {File} file
 */
export function checkPhoto(game, file) {
  if (!game.state.legal.includes("throw")) return notify(pageOf(game.game).beforeTheThrow ?? t("No throw is due now."));
  if (app.table?.countdown) stopCount(game); // whoever throws again has not stood
  const reading = readPhoto(file);
  /** @type {Check | null} */
  let check = null;
  openDialog(() => {
    if (app.table?.game?.id !== game.id) return null;
    if (reading.dice?.length) check ??= beginCheck(game, reading);
    return {
      title: t("Play a photo as the throw"),
      body: [
        markedPhoto(reading, check?.dice ?? [], check?.chosen),
        h("div", { role: "status" }, check ? advice(check) : withoutDice(reading)),
        check && controls(check),
        (reading.dice || reading.error) && photoButtons((another) => checkPhoto(game, another)),
      ],
    };
  });
}

/** @type {(game: Game, reading: Reading) => Check} */
function beginCheck(game, reading) {
  const emblemsFace = app.table?.camera.emblem;
  const dice = (reading.dice ?? []).map((read) =>
    read.emblem && emblemsFace ? { ...read, face: emblemsFace, sure: true } : { ...read },
  );
  return { game, reading, dice, chosen: firstInDoubt(dice), isSent: false };
}

const firstInDoubt = (/** @type {Marked[]} */ dice) => dice.find(({ sure }) => !sure) ?? null;

/**
 * In a game whose throws list only the dice that were thrown, several numbers may be right.
 * @param {Game} game
 */
const countsDue = ({ state }) => [...state.throw_sizes].sort();

/** @param {Check} check */
function advice({ game, dice }) {
  const due = countsDue(game);
  if (due.includes(dice.length)) {
    return h("p.hint", firstInDoubt(dice) ? t("Check each die that has a “?”.") : t("Tap a die to change its face."));
  }
  const needed = oneOf(due.map(String));
  return h(
    "p.callout",
    tn(
      "There is {n} die here, and this throw needs {needed}.",
      "There are {n} dice here, and this throw needs {needed}.",
      dice.length,
      { needed },
    ),
    dice.length > Math.min(...due) && [" ", t("Tap a die to leave it out.")],
  );
}

/** @param {Check} check */
function controls(check) {
  const { game, dice, chosen } = check;
  /** @param {Marked | null} next */
  const choose = (next) => {
    check.chosen = next;
    redraw();
  };
  /** @type {(each: Marked, place: number) => unknown} */
  const key = (each, place) =>
    h(
      "button.photo-die",
      {
        type: "button",
        "aria-label": `${t("Die {number}", { number: place + 1 })}: ${each.face ? faceName(each.face) : ""}${each.sure ? "" : "?"}`,
        "aria-pressed": each === chosen,
        onclick: () => choose(each),
      },
      die(each.face),
      !each.sure && doubt(),
    );
  const add = () => {
    dice.push({ face: null, sure: false });
    choose(dice[dice.length - 1]);
  };
  const due = countsDue(game);
  const isWhole = due.includes(dice.length) && dice.every(({ face }) => face);
  const mayAdd = dice.length < Math.max(...due) && dice.every(({ face }) => face);
  return [
    h(".photo-dice", dice.map(key)),
    h("div", chosen && facesFor(chosen, dice, choose)),
    h(
      ".row",
      mayAdd && button(t("Add a die"), add, { icon: "add" }),
      button(
        [t("Play this throw"), " ", game.state.to_play !== null && nameTag(game, game.state.to_play)],
        () => play(check),
        {
          class: "primary large play-photo",
          disabled: !isWhole,
        },
      ),
    ),
  ];
}

/** @type {(chosen: Marked, dice: Marked[], choose: (next: Marked | null) => void) => unknown} */
function facesFor(chosen, dice, choose) {
  const place = dice.indexOf(chosen);
  /** @param {number} face */
  const pick = (face) => {
    Object.assign(chosen, { face, sure: true });
    choose(firstInDoubt(dice));
  };
  const leaveOut = () => {
    dice.splice(place, 1);
    choose(firstInDoubt(dice));
  };
  return h(
    ".photo-faces",
    diePicker(place, { chosen: chosen.face, pick }),
    button(t("Leave this die out"), leaveOut, { class: "quiet" }),
  );
}

/** @param {Check} check */
async function play(check) {
  if (check.isSent) return;
  check.isSent = true;
  const { game } = check;
  const entry = { type: "throw", faces: check.dice.map(({ face }) => Number(face)) };
  const now = app.table?.game ?? game;
  if (moment(now) !== moment(game)) {
    closeDialog();
    return void settleLateEntry(game, now, entry);
  }
  try {
    setEntered(now, []);
    await closeAfter(playThrow(now, entry));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notify(error.message);
    check.isSent = false;
  }
}
