// @ts-check
// What a screen fetches for itself, kept as current as the table.

import { get, Refusal } from "./api.js";
import { app, redraw } from "./app.js";

const RETRY_MS = 2000;

/**
 * A view calls `at` whenever it is drawn. It gets the latest answer, and a new one is fetched if the address is
 * another, if anything that is stored has changed, or if the connection has come back.
 * @template Answer
 * @param {(answer: Answer | null, path: string) => void} [onAnswer]
 * @param {number} [everyMs] for what changes with time: it is fetched this often, for as long as a view asks for it
 */
export function keptFresh(onAnswer, everyMs) {
  /** @type {{answer: Answer | null, error: string | null}} */
  let held = { answer: null, error: null };
  let asked = "";
  let waiting = false;
  let timer = 0;

  function expire() {
    asked = "";
    redraw();
  }

  /** @param {string} path */
  async function load(path) {
    let againMs = everyMs;
    waiting = true;
    try {
      held = { answer: await get(path), error: null };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const refused = /** @type {Refusal & {status: number}} */ (error).status > 0;
      held = { answer: refused ? null : held.answer, error: error.message };
      if (!refused) againMs = RETRY_MS;
    } finally {
      waiting = false;
    }
    clearTimeout(timer);
    if (againMs) timer = setTimeout(expire, againMs);
    onAnswer?.(held.answer, path);
    redraw();
  }

  return {
    /** @param {string} path */
    at(path) {
      const wanted = [path, app.table?.revision, app.link].join(" ");
      if (wanted !== asked && !waiting) {
        asked = wanted;
        load(path);
      }
      return held;
    },
    /** For when the screen is opened. */
    askAgain() {
      asked = "";
      held = { ...held, error: null };
    },
  };
}
