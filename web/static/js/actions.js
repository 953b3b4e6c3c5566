// Everything that the page asks of the table.

import { get, orNotify, post } from "./api.js";
import { app, go, redraw } from "./app.js";
import { isLoaded } from "./games/index.js";
import { dismissNotice } from "./notice.js";
import { catchUp } from "./stream.js";

let queue = Promise.resolve(null);
let waiting = 0;
let staked = null; // this page's latest stake: the version that the player saw, and the one that it made
const underWay = new Map();

export const isWriting = () => waiting > 0;

/**
 * One write at a time, against the version that the player saw, so that no tap acts on a game that nobody has seen.
 * Only this page's own stakes need not have shown yet. `send` also gets the game that the write before it gave.
 */
function write(game, send) {
  const followsOn = waiting++ > 0;
  const sent = queue.then(async (last) => {
    const afterStake = staked?.id === game.id && staked.seen <= game.version;
    const version = afterStake ? Math.max(staked.made, game.version) : game.version;
    try {
      return await accept(await send(version, followsOn && last?.id === game.id ? last : game));
    } catch (refusal) {
      if (refusal.status === 409) await catchUp();
      throw refusal;
    }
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

/** A tap that is repeated because its answer is slow counts once. Throws a Refusal. */
function once(game, verb, body) {
  const key = JSON.stringify([game.id, game.version, verb, body]);
  if (!underWay.has(key)) {
    const sent = write(game, (version) => post(`/ui/games/${game.id}/${verb}`, { version, ...body }));
    underWay.set(key, sent.finally(() => underWay.delete(key)));
  }
  return underWay.get(key);
}

const act = (game, verb, body) => orNotify(once(game, verb, body));

export const play = (game, ...moves) => act(game, "play", { moves });
export const reverse = (game, decided) => act(game, "edit", { ...decided.reverse, confirm: true, at_table: true });
export const stopCount = (game) => act(game, "wait");
export const discard = (game, id) => act(game, "discard", { id });
export const countWaiting = (game) => act(game, "rethrow");
export const answerOffer = (game, count) => act(game, "offer", { count });
export const markLooked = (game, move) => act(game, "looked", { ids: [move.id] });

/** Throws a Refusal. */
export const playThrow = (game, move) => once(game, "play", { moves: [move] });

/** Throws a Refusal, which may ask for a confirmation or offer a repair. */
export const edit = (game, change) => once(game, "edit", { ...change, at_table: app.reviewed?.id !== game.id });

/** Each tap adds to the stake, however quick. */
export function stake(game, move) {
  const send = async (version) => {
    const made = await post(`/ui/games/${game.id}/play`, { version, move });
    staked = { id: game.id, seen: game.version, made: made.version };
    return made;
  };
  return orNotify(write(game, send));
}

/** Each tap goes one step further, also from a tap of this page that has not shown yet. */
function travel(game, direction) {
  const send = (version, last) => post(`/ui/games/${game.id}/${direction}`, { version: Math.max(version, last.version) });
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
  if (location.hash.startsWith("#/new")) location.replace("#/"); // Back must not return to the spent form
  else go("");
  return true;
}

export const startGame = (file) => sitDown("/api/games", file);
export const resumeGame = (id) => sitDown(`/ui/games/${id}/resume`);
export const startDemo = () => sitDown("/ui/demo");
export const startDemoInstead = () => sitDown("/ui/demo", { confirm: true });
