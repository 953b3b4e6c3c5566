// Keeps app.table current through sleep, lost Wi-Fi and restarts of the server.

import { get, noAnswer } from "./api.js";
import { app, redraw } from "./app.js";
import { openFeed } from "./feed.js";
import { withdraw } from "./notice.js";

const GRACE_MS = 1500;
const RETRY_MS = 1000;

let closeFeed;
let watchdog;
let onTable;

/** The listener gets each table, and whether this page was there to see it change. */
export function follow(listener) {
  onTable = listener;
  // iOS drops a hidden page's stream without a word, so never trust one that was hidden.
  document.addEventListener("visibilitychange", () => (document.hidden ? hangUp("connecting") : connect()));
  addEventListener("pageshow", (event) => event.persisted && connect());
  addEventListener("online", connect);
  addEventListener("offline", () => retry("lost"));
  connect();
}

export async function connect() {
  hangUp(app.link === "live" ? "connecting" : app.link);
  if (app.link === "connecting" && app.table) watchdog = setTimeout(() => hangUp("lost"), GRACE_MS);
  try {
    app.session = await get("/ui/session");
    if (app.session.joined) app.catalogue ??= await get("/ui/catalogue");
  } catch {
    return retry("lost");
  }
  if (app.session.joined) return listen();
  app.table = app.reviewed = null;
  hangUp("connecting");
}

function listen() {
  closeFeed?.();
  clearTimeout(watchdog);
  const onNews = (table) => {
    const witnessed = app.link === "live";
    if (!witnessed) withdraw(noAnswer());
    app.link = "live";
    onTable(table, witnessed);
  };
  const onStop = (status) => retry(status === 403 ? "connecting" : "lost"); // 403: this device was signed out
  closeFeed = openFeed({ stream: "/ui/events", latest: "/ui/table" }, onNews, onStop, renewSession);
}

/** The server ends the stream of a guest that the host has kept. */
async function renewSession() {
  app.session = await get("/ui/session").catch(() => app.session);
  redraw();
}

/** For a page that has been told that it is behind, though its stream seemed fine. */
export async function catchUp() {
  const table = await get("/ui/table").catch(() => null);
  if (table) await onTable(table, true);
}

function retry(link) {
  hangUp(link);
  if (!document.hidden) watchdog = setTimeout(connect, RETRY_MS);
}

function hangUp(link) {
  closeFeed?.();
  clearTimeout(watchdog);
  app.link = link;
  redraw();
}
