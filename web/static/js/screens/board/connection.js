// @ts-check
// Keeps a board current. Nobody is there to reload it, so it never stops trying.

/** @import { Board } from "../../core/payloads.js" */

import { Refusal } from "../../core/api.js";
import { openFeed } from "../../core/feed.js";
import { t } from "../../core/i18n.js";

const RETRY_MS = 2000;

/**
 * @param {string | null} token that of the board's link; a device that has joined needs none
 * @param {(board: Board | null) => void} show gets null once the link no longer works
 * @param {(trouble: string | null) => void} warn
 */
export function watch(token, show, warn) {
  const key = token === null ? "" : `?${new URLSearchParams({ watch: token })}`;
  const open = () => openFeed({ stream: `/ui/board/events${key}`, latest: `/ui/board${key}` }, onNews, onStop);

  /** @param {Board} board */
  function onNews(board) {
    warn(null);
    show(board);
  }

  /** @type {(status: number, answer: object) => void} */
  function onStop(status, answer) {
    const isShutOut = status === 403;
    if (isShutOut) show(null);
    warn(
      isShutOut ? new Refusal(status, answer).message : t("Connection lost. The scores may be behind. Trying again…"),
    );
    setTimeout(open, RETRY_MS);
  }

  open();
}
