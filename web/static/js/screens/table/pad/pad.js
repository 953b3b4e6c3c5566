// The keys under the track: the dice for entry by tap, and the big button.

import { app } from "../../../core/app.js";
import { pageOf } from "../../../games/index.js";
import { h } from "../../../ui/dom.js";
import { t, tn } from "../../../core/i18n.js";
import { keypad } from "../../../ui/keypad.js";
import { die, faceName, facePicker } from "../../../ui/pieces.js";
import { button, iconButton } from "../../../ui/widgets.js";
import { filledInFor, isFilledIn } from "./dice-in-view.js";
import { entered, eraseLast, hasEntry, lying } from "../../../core/entry.js";
import { isUndecided, tapFace, warning } from "./face-taps.js";
import { foldedPad, padIsFolded } from "./folded-pad.js";
import { facesDue, putDown, rethrowTray } from "./pick-up.js";
import { submit } from "./sending.js";
import { standOrWhyNot } from "./stand.js";

const confirmButton = (game) => button(t("Confirm"), () => submit(game), { class: "primary big confirm", icon: "check" });
const faceKeys = (pick, disabled) => facePicker({ label: t("Faces"), disabled, pick });

const wasCounted = (game) => hasEntry(game) && app.table.game.last_throw?.index > (game.last_throw?.index ?? -1);
const lateHint = (game) => wasCounted(game) && h("b", t("Already counted. Finish to check it."));

function firstHint(game) {
  const { dice, legal } = game.state;
  if (warning(game) === "shifted" && hasEntry(game)) return h("b", t("A tap was not counted. Check the dice."));
  if (!legal.includes("throw")) return pageOf(game.game).beforeTheThrow;
  if (warning(game) === "doubled") return t("A double tap counted once.");
  if (game.answer && !hasEntry(game)) return t("Sending…");
  if (isFilledIn(entered(game)))
    return tn("Tap the missing die", "Tap the {n} missing dice", dice - entered(game).length);
  return tn("Tap the die as it lies", "Tap the {n} dice as they lie", dice);
}

function firstThrow(game) {
  const { dice, legal } = game.state;
  const all = entered(game);
  const faces = all.slice(dice * Math.floor((all.length - 1) / dice)); // of the latest throw, if several are undecided
  const onTheirWay = faces.length === 0 && game.answer && game.last_throw.faces;
  const slots = Array.from({ length: dice }, (_, place) => die((onTheirWay || faces)[place]));
  const waitsForConfirm = faces.length === dice && !isUndecided(game);
  const shown = {
    role: "img",
    class: (onTheirWay || (isUndecided(game) && all.length === 1)) && "faint",
    "aria-label": faces.map(faceName).join(" ") || t("Nothing entered"),
  };
  return keypad(
    {
      dice,
      tray: [h("span.dice", shown, slots), iconButton("erase", t("Erase"), () => eraseLast(game), { disabled: !hasEntry(game) })],
      keys: faceKeys((face) => tapFace(game, face), waitsForConfirm || !legal.includes("throw")),
      main: waitsForConfirm && confirmButton(game),
      hint: lateHint(game) || ((!waitsForConfirm || warning(game)) && firstHint(game)),
      keysRest: !legal.includes("throw"),
    },
    { class: "first", "data-about": filledInFor(all) }, // a tap meant as the first die must not become the last
  );
}

function rethrow(game) {
  const due = facesDue(game);
  const hint = hasEntry(game)
    ? due > 0 && tn("Tap its new face", "Tap their new faces", due)
    : t("For a rethrow, tap the dice that were thrown again.");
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

export function pad(game) {
  if (padIsFolded(game)) return foldedPad(game);
  return lying(game) ? rethrow(game) : firstThrow(game);
}
