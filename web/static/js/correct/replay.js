// @ts-check
// Plays a throw of the last half minute again, at its own speed or slowly.

/** @import { Game, PhoneMark as Mark, Throw } from "../core/payloads.js" */

import { get, Refusal } from "../core/api.js";
import { app, redraw } from "../core/app.js";
import { t } from "../core/i18n.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { decoded, paint, roomIn } from "../ui/marked-picture.js";
import { dice } from "../ui/pieces.js";
import { button } from "../ui/widgets.js";

const SLOWLY = 0.25;

/** @typedef {{picture: HTMLImageElement, marks: Mark[], time: number}} Filmed */

const gone = () => t("This throw can no longer be watched. The camera holds only the last half minute.");

/**
 * For a throw's panel, which asks once as it opens, so that nothing moves under a finger.
 * @param {Game} game
 * @param {Throw} thrown
 * @param {() => void} back opens that panel again
 */
export function replayOffer(game, thrown, back) {
  if (app.table?.game?.id === game.id && app.table.camera.on_film.includes(thrown.id))
    return h(
      ".row",
      button(t("Watch again"), () => openReplay(game, thrown, back), { icon: "play" }),
    );
  return thrown.by === "camera" && h("p.hint", gone());
}

/**
 * @param {Game} game
 * @param {Throw} thrown
 * @param {() => void} back
 */
function openReplay(game, thrown, back) {
  /** @type {Filmed[]} */
  let film = [];
  let refusal = "";
  let timer = 0;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {number} speed
   */
  function play(canvas, speed, index = 0) {
    clearTimeout(timer);
    if (!canvas.isConnected) return;
    const [now, next] = [film[index], film[index + 1]];
    paint(canvas, now.picture, now.marks);
    canvas.dataset.time = String(now.time);
    if (next) timer = setTimeout(() => play(canvas, speed, index + 1), ((next.time - now.time) * 1000) / speed);
  }

  /** @param {HTMLCanvasElement} canvas */
  async function load(canvas) {
    try {
      const room = roomIn(/** @type {Element} */ (canvas.parentElement));
      const { pictures } = await get(`/ui/games/${game.id}/replay/${thrown.id}?${room}`);
      film = await Promise.all(
        pictures.map(async (/** @type {{picture: string}} */ each) => ({
          ...each,
          picture: await decoded(each.picture),
        })),
      );
      play(canvas, 1);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusal = error.message;
    }
    redraw();
  }

  const canvas = () => /** @type {HTMLCanvasElement} */ (document.querySelector(".replay canvas"));
  /** @type {(label: string, speed: number) => unknown} */
  const playButton = (label, speed) =>
    button(label, () => play(canvas(), speed), { icon: "play", disabled: film.length === 0 });
  const screen = () =>
    h(
      ".replay",
      { key: "replay", "aria-busy": film.length === 0 },
      h("canvas", { role: "img", "aria-label": t("What the camera saw") }),
    );
  openDialog(() => ({
    title: [t("Watch again"), " ", dice(thrown.faces)],
    body: [
      refusal ? h("p.callout", { role: "alert" }, refusal) : screen(),
      h(
        ".row",
        button(t("Back"), back, { icon: "back" }),
        !refusal && [playButton(t("Once more"), 1), playButton(t("Slowly"), SLOWLY)],
      ),
    ],
  }));
  queueMicrotask(() => load(canvas())); // after the drawing, which gives the canvas its size
}
