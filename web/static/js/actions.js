// Everything that the page asks of the table.

import { get, orNotify, post } from "./api.js";
import { app, go, redraw } from "./app.js";
import { isLoaded } from "./games/index.js";
import { dismissNotice } from "./notice.js";

let queue = Promise.resolve(null);
let waiting = 0;

export const isWriting = () => waiting > 0;

/**
 * One write at a time, against the version that the player saw. A tap made while this page's last write was
 * under way follows on from that write, so that quick taps all count.
 */
function write(game, send) {
  const followsOn = waiting++ > 0;
  const sent = queue.then(async (last) => {
    const version = followsOn && last?.id === game.id ? Math.max(last.version, game.version) : game.version;
    return accept(await send(version));
  });
  queue = sent.catch(() => null).finally(() => waiting--);
  return sent;
}

async function accept(game) {
  dismissNotice();
  if (app.table.game?.id === game.id && app.table.game.version < game.version)
    Object.assign(app.table, { game, decided: null }); // it named a move of the game as it was
  if (app.reviewed?.id === game.id) app.reviewed = await get(`/ui/games/${game.id}`);
  redraw();
  return game;
}

const act = (game, verb, body) =>
  orNotify(write(game, (version) => post(`/ui/games/${game.id}/${verb}`, { version, ...body })));

export const play = (game, ...moves) => act(game, "play", { moves });
export const reverse = (game, decided) => act(game, "edit", { ...decided.reverse, confirm: true });
export const stopCount = (game) => act(game, "wait");
export const discard = (game, id) => act(game, "discard", { id });
export const countWaiting = (game) => act(game, "rethrow");
export const answerOffer = (game, count) => act(game, "offer", { count });

/** Throws a Refusal, which may ask for a confirmation or offer a repair. */
export const edit = (game, change) => write(game, () => post(`/ui/games/${game.id}/edit`, change));
export const markLooked = (game, move) =>
  orNotify(write(game, () => post(`/ui/games/${game.id}/looked`, { ids: [move.id] })));

function travel(game, direction) {
  const send = async (version) => {
    await post(`/api/games/${game.id}/${direction}`, { version });
    return (await get("/ui/table")).game;
  };
  return orNotify(write(game, send));
}

export const undo = (game) => game.can_undo && travel(game, "undo");
export const redo = (game) => game.can_redo && travel(game, "redo");

export const changeSettings = (change) => orNotify(post("/ui/settings", change));

async function sitDown(path, body) {
  if (!(await orNotify(post(path, body)))) return false;
  const table = await orNotify(get("/ui/table"));
  if (table?.game && isLoaded(table.game.game)) app.table = table; // else the stream brings it, once it can be shown
  dismissNotice();
  go("");
  return true;
}

export const startGame = (file) => sitDown("/api/games", file);
export const resumeGame = (id) => sitDown(`/ui/games/${id}/resume`);
export const startDemo = () => sitDown("/ui/demo");
export const startDemoInstead = () => sitDown("/ui/demo", { confirm: true });
