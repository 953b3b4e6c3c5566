// @ts-check
// Follows the table by an event stream, or by asking while zanzi gives this page none.
// A browser has six connections to zanzi for all its pages, so only a few of them may hold one.

const SILENCE_MS = 12_000; // the server pings every five seconds
const PATIENCE_MS = 10_000;
const PAUSE_MS = 200;
const ASKS_BEFORE_LISTENING = 150; // about half a minute

/**
 * @template News
 * @param {{stream: string, latest: string}} addresses
 * @param {(news: News) => void} onNews
 * @param {(status: number, answer: object) => void} onStop the feed has stopped. With no answer, the status is 0
 * @param {() => void} [onNewStream] for each stream but the first
 * @returns {() => void} what closes it
 */
export function openFeed(addresses, onNews, onStop, onNewStream) {
  /** @type {EventSource} */
  let source;
  let timer = 0;
  let isOpen = true;

  /** @type {(ms: number, next: () => void) => void} */
  function after(ms, next) {
    clearTimeout(timer);
    timer = setTimeout(next, ms);
  }

  function close() {
    isOpen = false;
    source.close();
    clearTimeout(timer);
  }

  function stop(status = 0, answer = {}) {
    close();
    onStop(status, answer);
  }

  function listen() {
    let isWorking = false;
    source = new EventSource(addresses.stream);
    after(SILENCE_MS, stop);
    source.addEventListener("ping", () => after(SILENCE_MS, stop));
    source.addEventListener("table", ({ data }) => {
      isWorking = true;
      after(SILENCE_MS, stop);
      onNews(JSON.parse(data));
    });
    source.addEventListener("crowded", () => (isWorking = false));
    source.addEventListener("error", () => {
      source.close();
      clearTimeout(timer);
      if (isWorking) listenAgain();
      else ask(ASKS_BEFORE_LISTENING, ""); // which also finds out why a stream was refused
    });
  }

  function listenAgain() {
    listen();
    onNewStream?.();
  }

  /**
   * @param {number} times
   * @param {string} known the tag of the news that this page has
   */
  async function ask(times, known) {
    const options = { headers: { "If-None-Match": known }, signal: AbortSignal.timeout(PATIENCE_MS) };
    const response = await fetch(addresses.latest, options).catch(() => null);
    const isSame = response?.status === 304;
    const answer = isSame ? null : await response?.json().catch(() => null);
    if (!isOpen) return;
    if (!isSame && !(response?.ok && answer)) return stop(response?.status, answer ?? {});
    after(PAUSE_MS, times > 1 ? () => ask(times - 1, response?.headers.get("ETag") ?? "") : listenAgain);
    if (answer) onNews(answer);
  }

  listen();
  return close;
}
