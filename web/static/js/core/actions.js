// Everything that the page asks of the table.

import { get, orNotify, post } from "./api.js";
import { app, redraw } from "./app.js";
import { dismissNotice } from "./notice.js";
import { catchUp } from "./event-stream.js";

let queue = Promise.resolve(null);
let waiting = 0;
let added = null; // this page's latest tap that adds up: the version that the player saw, and the one that it made
const underWay = new Map();

export const isWriting = () => waiting > 0;

/**
 * One write at a time, against the version that the player saw, so that no tap acts on a game that nobody has seen.
 * Only this page's own taps that add up need not have shown yet. `send` also gets the game that the write before it gave.
 */
function write(game, send) {
  const followsOn = waiting++ > 0;
  const sent = queue.then(async (last) => {
    const afterAdding = added?.id === game.id && added.seen <= game.version;
    const version = afterAdding ? Math.max(added.made, game.version) : game.version;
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

/** A tap that is repeated because its answer is slow counts once. */
function unlessUnderWay(tap, send) {
  const key = JSON.stringify(tap);
  if (!underWay.has(key)) underWay.set(key, send().finally(() => underWay.delete(key)));
  return underWay.get(key);
}

/** Throws a Refusal. */
function once(game, verb, body) {
  const send = (version) => post(`/ui/games/${game.id}/${verb}`, { version, ...body });
  return unlessUnderWay([game.id, game.version, verb, body], () => write(game, send));
}

const act = (game, verb, body) => orNotify(once(game, verb, body));

export const play = (game, ...moves) => act(game, "play", { moves });
export const reverse = (game, decided) => act(game, "edit", { ...decided.reverse, confirm: true, at_table: true });
export const stopCount = (game) => act(game, "wait");
export const discard = (game, id) => act(game, "discard", { id });
export const countWaiting = (game) => act(game, "rethrow");
export const answerOffer = (game, { id }, count) => act(game, "offer", { id, count });
export const answerBoth = (game, { id }) => act(game, "offer", { id, count: true, both: true });
export const markLooked = (game, ...things) => act(game, "looked", { ids: things.map(({ id }) => id) });

/** Throws a Refusal. */
export const playThrow = (game, move) => once(game, "play", { moves: [move] });

/** Throws a Refusal, which may ask for a confirmation or offer a repair. */
export const edit = (game, change) => once(game, "edit", { ...change, at_table: app.reviewed?.id !== game.id });

/** For a move that adds to the one before it. It need not wait until that one has shown. */
export function playOnTop(game, move) {
  const send = async (version) => {
    const made = await post(`/ui/games/${game.id}/play`, { version, move });
    added = { id: game.id, seen: game.version, made: made.version };
    return made;
  };
  return orNotify(unlessUnderWay([game.id, game.version, move], () => write(game, send)));
}

/** Each tap goes one step further, also from a tap of this page that has not shown yet. */
function travel(game, direction) {
  const send = (version, last) => post(`/ui/games/${game.id}/${direction}`, { version: Math.max(version, last.version) });
  return orNotify(write(game, send));
}

export const undo = (game) => game.can_undo && travel(game, "undo");
export const redo = (game) => game.can_redo && travel(game, "redo");

export const changeSettings = (change) => orNotify(post("/ui/settings", change));
