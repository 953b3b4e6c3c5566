// The keys under the track: the dice for entry by tap, and the big button.

import { app } from "../../../core/app.js";
import { pageOf } from "../../../games/index.js";
import { h } from "../../../ui/dom.js";
import { t, tn } from "../../../core/i18n.js";
import { keypad } from "../../../ui/keypad.js";
import { die, faceName, facePicker } from "../../../ui/pieces.js";
import { button, iconButton } from "../../../ui/widgets.js";
import { filledInFor, isFilledIn } from "./dice-in-view.js";
import { entered, eraseLast, hasEntry, isOpenEnded, lying } from "../../../core/entry.js";
import { isUndecided, tapFace, warning } from "./face-taps.js";
import { foldedPad, padIsFolded } from "./folded-pad.js";
import { confirmOpenEnded } from "./open-ended.js";
import { facesDue, putDown, rethrowTray } from "./pick-up.js";
import { enterNext, submit } from "./sending.js";
import { standButton, standOrWhyNot } from "./stand.js";

const confirmButton = (game) => button(t("Confirm"), () => submit(game), { class: "primary big confirm", icon: "check" });
const faceKeys = (pick, disabled) => facePicker({ label: t("Faces"), disabled, pick });

const wasCounted = (game) => hasEntry(game) && app.table.game.last_throw?.index > (game.last_throw?.index ?? -1);
const lateHint = (game) => wasCounted(game) && h("b", t("Already counted. Finish to check it."));

function firstHint(game) {
  const { dice, legal } = game.state;
  if (warning(game) === "shifted" && hasEntry(game)) return h("b", t("Too many taps, or too few? Check the dice."));
  if (!legal.includes("throw")) return pageOf(game.game).beforeTheThrow;
  if (warning(game) === "doubled") return t("A double tap counted once.");
  if (game.answer && !hasEntry(game)) return t("Sending…");
  if (isFilledIn(entered(game)))
    return tn("Tap the missing die", "Tap the {n} missing dice", dice - entered(game).length);
  return tn("Tap the die as it lies", "Tap the {n} dice as they lie", dice);
}

function tray(game, faces, { shown = faces, isFaint } = {}) {
  const slots = Array.from({ length: game.state.dice }, (_, place) => die(shown[place]));
  const props = { role: "img", class: isFaint && "faint", "aria-label": faces.map(faceName).join(" ") || t("Nothing entered") };
  return [h("span.dice", props, slots), iconButton("erase", t("Erase"), () => eraseLast(game), { disabled: !hasEntry(game) })];
}

function firstThrow(game) {
  const { dice, legal } = game.state;
  const all = entered(game);
  const faces = all.slice(dice * Math.floor((all.length - 1) / dice)); // of the latest throw, if several are undecided
  const onTheirWay = faces.length === 0 && game.answer && game.last_throw.faces;
  const waitsForConfirm = faces.length === dice && !isUndecided(game);
  const isFaint = onTheirWay || (isUndecided(game) && all.length === 1);
  return keypad(
    {
      dice,
      tray: tray(game, faces, { shown: onTheirWay || faces, isFaint }),
      keys: faceKeys((face) => tapFace(game, face), waitsForConfirm || !legal.includes("throw")),
      main: waitsForConfirm && confirmButton(game),
      hint: lateHint(game) || ((!waitsForConfirm || warning(game) === "shifted") && firstHint(game)),
      keysRest: !legal.includes("throw"),
    },
    { class: "first", "data-about": filledInFor(all) }, // a tap meant as the first die must not become the last
  );
}

function rethrow(game) {
  const due = facesDue(game);
  const atRest = game.answer ? t("Sending…") : t("For a rethrow, tap the dice that were thrown again.");
  const hint = hasEntry(game) ? due > 0 && tn("Tap its new face", "Tap their new faces", due) : atRest;
  return keypad(
    {
      dice: game.state.dice,
      tray: rethrowTray(game),
      keys: faceKeys((face) => putDown(game, face), due === 0),
      main: hasEntry(game) ? due === 0 && confirmButton(game) : standOrWhyNot(game),
      hint: lateHint(game) || hint,
      keysRest: due === 0,
    },
    { class: "again" },
  );
}

function openEndedThrow(game) {
  const { dice, turn } = game.state;
  const faces = entered(game);
  const standing = game.answer ? standButton : standOrWhyNot; // any throw that is on its way may bring Stand
  const main = faces.length === 0 ? standing(game) : (turn || faces.length === dice) && confirmOpenEnded(game, lateHint(game));
  return keypad(
    {
      dice,
      tray: tray(game, faces),
      keys: faceKeys((face) => enterNext(game, face), faces.length === dice),
      main,
      hint: !main && (lateHint(game) || firstHint(game)),
    },
    { class: "open-ended", "data-about": filledInFor(faces) },
  );
}

export function pad(game) {
  if (padIsFolded(game)) return foldedPad(game);
  if (isOpenEnded(game)) return openEndedThrow(game);
  return lying(game) ? rethrow(game) : firstThrow(game);
}
