// @ts-check
// The panel for a filled box: put its dice in another box, or correct one of them.

/** @import { Game, Throw } from "../../payloads.js" */

import { markLooked } from "../../actions.js";
import { dieRows } from "../../correct/move.js";
import { replaceMove } from "../../correct/repair.js";
import { closeDialog, openDialog } from "../../dialog.js";
import { h } from "../../dom.js";
import { keptFresh } from "../../fresh.js";
import { t } from "../../i18n.js";
import { button } from "../../widgets.js";
import { seatName } from "../../words/players.js";
import { withShortNames } from "../../words/short-names.js";
import { boxKeys, boxNames } from "./boxes.js";

/**
 * @param {Game} game with its whole sheet
 * @param {number} seat
 * @param {string} box
 */
function remedies(game, seat, box) {
  const line = game.sheet.findIndex(({ result }) => result?.seat === seat && result.box === box);
  const offers = game.sheet[line]?.result?.offers;
  if (!offers) return null;
  const moves = game.sheet.slice(0, line + 1).flatMap(({ turns }) => turns.flatMap((turn) => turn.moves));
  const [score] = moves.slice(-1);
  const [thrown] = /** @type {Throw[]} */ (moves.filter(({ type }) => type === "throw").slice(-1));
  const doubted = game.sheet[line].turns
    .flatMap((turn) => turn.moves)
    .filter((move) => "doubts" in move && move.doubts.length > 0);
  /** @param {string} chosen */
  const choose = (chosen) =>
    chosen === box ? closeDialog() : replaceMove(game, score, { type: "score", box: chosen });
  const looksRight = () => Promise.all(doubted.map((move) => markLooked(game, move))).then(closeDialog);
  return [
    h("p.hint", t("Tap the box that was meant. If it was filled later, the two are swapped.")),
    boxKeys(offers, choose, box),
    dieRows(game, thrown, -1),
    doubted.length > 0 && h(".row", button(t("Looks right"), looksRight, { class: "primary", icon: "check" })),
  ];
}

/**
 * @param {Game} game
 * @param {number} seat
 * @param {string} box
 */
export function openBox(game, seat, box) {
  const whole = keptFresh(); // the table's own sheet has only the latest turns
  openDialog(() => {
    const { answer, error } = whole.at(`/ui/games/${game.id}`);
    const body = answer ? remedies(/** @type {Game} */ (answer), seat, box) : h("p", error);
    return body && { title: `${seatName(withShortNames(game), seat)} · ${boxNames()[box]}`, body };
  });
}
