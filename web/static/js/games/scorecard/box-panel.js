// @ts-check
// The panel for a filled box: put its dice in another box, or correct one of them.

/** @import { Game, Throw, YamsState } from "../../core/payloads.js" */
/** @import { Corrections, GameIn } from "../page.js" */

import { markLooked } from "../../core/actions.js";
import { keptFresh } from "../../core/fresh.js";
import { t } from "../../core/i18n.js";
import { seatName } from "../../core/players.js";
import { withShortNames } from "../../core/short-names.js";
import { closeAfter, closeDialog, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { button } from "../../ui/widgets.js";
import { boxKeys, boxNames } from "./boxes.js";

/**
 * Nothing, unless the game's sheet has the turn that filled this box.
 * @param {Game} game
 * @param {number} seat
 * @param {string} box
 * @param {Corrections} corrections
 */
function remedies(game, seat, box, corrections) {
  const { changes, dieRows, openQuestions, replaceMove, replayOffer } = corrections;
  const line = game.sheet.findIndex(({ result }) => result?.seat === seat && result.box === box);
  const offers = game.sheet[line]?.result?.offers;
  const moves = game.sheet.slice(0, line + 1).flatMap(({ turns }) => turns.flatMap((turn) => turn.moves));
  const [score] = moves.slice(-1);
  const [thrown] = /** @type {Throw[]} */ (moves.filter(({ type }) => type === "throw").slice(-1));
  if (!offers || !thrown) return null;
  const throws = game.sheet[line].turns.flatMap((turn) => turn.moves).filter((move) => "doubts" in move);
  const doubted = throws.filter(({ doubts, questions }) => doubts.length + questions.length > 0);
  /** @param {string} chosen */
  const choose = (chosen) =>
    chosen === box ? closeDialog() : replaceMove(game, score, { type: "score", box: chosen });
  const looksRight = () => closeAfter(markLooked(game, ...doubted, ...doubted.flatMap((move) => move.questions)));
  return [
    doubted.map((move) => openQuestions(game, move)),
    h("p.hint", t("Tap the box that was meant. If it was filled later, the two are swapped.")),
    boxKeys(offers, choose, box),
    throws.map((move) => move !== thrown && changes(game, move)),
    dieRows(game, thrown, -1),
    doubted.length > 0 && h(".row", button(t("Looks right"), looksRight, { class: "primary", icon: "check" })),
    replayOffer(game, thrown, () => openBox(/** @type {GameIn<YamsState>} */ (game), seat, box, corrections)),
  ];
}

/**
 * What the card itself knows of a box.
 * @param {GameIn<YamsState>} game
 * @param {number} seat
 * @param {string} box
 */
const whileLoading = ({ state }, seat, box) => [
  h("p.hint", { role: "status" }, t("Fetching the dice of this turn…")),
  boxKeys({ [box]: state.cards[seat].boxes[box] }, closeDialog, box),
];

/**
 * @param {GameIn<YamsState>} game
 * @param {number} seat
 * @param {string} box
 * @param {Corrections} corrections
 */
export function openBox(game, seat, box, corrections) {
  const whole = keptFresh(); // the table's own sheet has only the latest turns
  openDialog(() => {
    const { answer, error } = whole.at(`/ui/games/${game.id}`);
    const known = remedies(/** @type {Game} */ (answer ?? game), seat, box, corrections);
    const body = answer ? known : error ? h("p", error) : (known ?? whileLoading(game, seat, box));
    return body && { title: `${seatName(withShortNames(game), seat)} · ${boxNames()[box]}`, body };
  });
}
