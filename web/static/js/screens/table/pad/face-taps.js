// @ts-check
// Taps on the faces of a throw that keeps no dice. Its last face sends it, unless a tap too many or too few may have
// shifted the faces: then they wait until that is clear, or for Confirm.

/** @import { PadGame } from "./sending.js" */

import { app, redraw } from "../../../core/app.js";
import { entered, lying, setEntered } from "../../../core/entry.js";
import { t } from "../../../core/i18n.js";
import { notify } from "../../../core/notice.js";
import { thisTap } from "../../../ui/tap-guard.js";
import { withoutDoubleTaps } from "./double-taps.js";
import { gameOfEntry } from "./overtaken.js";
import { enterNext, submit } from "./sending.js";

const LONGEST_PAUSE_MS = 1500;
const BETWEEN_THROWS_MS = 3000;

/**
 * The taps since one that may have been a double tap. The entry holds their faces, which may be several throws'.
 * @type {{gaps: number[], timer?: number} | null}
 */
let run = null;

/**
 * About the entry under way. doubled: a double tap before it counted once. run_on: it followed the last throw without
 * a pause, so its first face may be that throw's. shifted: it needs a look.
 * @typedef {"doubled" | "run_on" | "shifted"} Warning
 */

/** @type {{at: string, why: Warning} | null} */
let warned = null;

/** @param {PadGame} game */
const place = ({ id, moves }) => `${id}/${moves}`;

/** @type {(game: PadGame, why: Warning) => void} */
function warn(game, why) {
  warned = { at: place(game), why };
}

/** @param {PadGame} game */
export const warning = (game) => (warned?.at === place(game) ? warned.why : null);

/** @param {PadGame} game */
export const isUndecided = (game) => run !== null && entered(game).length > 0;

/**
 * @param {PadGame} game
 * @param {number} face
 */
export function tapFace(game, face) {
  const [faces, { gap, isSecond, follows }] = [entered(game), thisTap()];
  if (faces.length === 0) {
    clearTimeout(run?.timer);
    run = isSecond ? { gaps: [] } : null;
    if (warning(game) !== "doubled") warned = null;
    if (follows === "face" && !isSecond) warn(game, "run_on");
    if (follows === "lost_face") warn(game, "shifted");
  } else if (!run && warning(game) && gap > BETWEEN_THROWS_MS) {
    warn(game, "shifted"); // the faces so far may be an earlier throw's
  }
  if (!run && warning(game) !== "shifted") return enterNext(game, face);
  setEntered(game, [...faces, face]);
  if (!run) return;
  clearTimeout(run.timer);
  const gaps = [...run.gaps.slice(0, faces.length), gap];
  run = { gaps, timer: setTimeout(() => endRun(gaps), pauseAfter(gaps)) };
}

/**
 * What counts as a pause, for a hand that taps at this pace.
 * @param {number[]} gaps
 */
const pauseAfter = (gaps) => Math.min(LONGEST_PAUSE_MS, 1.5 * Math.max(...gaps) + 300);

/** @param {number[]} gaps */
function endRun(gaps) {
  run = null;
  const shown = app.table?.game;
  if (!shown) return;
  let game = gameOfEntry(shown);
  if (lying(game) || entered(game).length === 0) return redraw();
  const taps = entered(game).map((/** @type {number} */ face, /** @type {number} */ at) => ({ face, gap: gaps[at] }));
  const { throws, rest } = withoutDoubleTaps(taps, game.state.dice);
  for (const faces of [...throws, rest]) {
    if (lying(game) && faces.length > 0) return notify(t("Too many taps, or too few? Check the dice."));
    setEntered(game, faces);
    if (faces === rest) break;
    submit(game);
    game = gameOfEntry(shown);
  }
  if (rest.length > 0) warn(game, "shifted");
  else if (throws.length === 0) warn(game, "doubled");
}
