// The keyboard at the table.

import { redo, undo } from "../../../core/actions.js";
import { app } from "../../../core/app.js";
import { eraseLast, lying, setEntered } from "../../../core/entry.js";
import { pageOf } from "../../../games/index.js";
import { gameOfEntry } from "./overtaken.js";
import { facesDue, putDown } from "./pick-up.js";
import { enterNext } from "./sending.js";

// Enter belongs to a button that was reached with Tab, but not to one that was merely tapped last.
let tabbing = true;
addEventListener("pointerdown", () => (tabbing = false));

function travelKey(game, { key, shiftKey }) {
  const letter = key.toLowerCase();
  if (letter === "z") return shiftKey ? () => redo(game) : () => undo(game);
  return letter === "y" && (() => redo(game));
}

function entryKey(game, { key, code, target }) {
  if (key === "Enter" && tabbing && target.closest("button, a")) return null;
  // By its place as well as its sign: a French keyboard has its digits under Shift.
  const digit = Number(/^\d$/.test(key) ? key : code.match(/^Digit(\d)$/)?.[1]);
  const own = pageOf(game.game).keyAction?.(game, /^[+-]$/.test(key) || Number.isNaN(digit) ? key : String(digit));
  if (own || !game.state.legal.includes("throw")) return own;
  if (digit >= 1 && digit <= 6) return () => (facesDue(game) > 0 ? putDown : enterNext)(game, digit);
  if (digit === 0 && lying(game) && facesDue(game) === 0) return () => enterNext(game, null);
  if (key === "Backspace") return () => eraseLast(game);
  if (key === "Escape") return () => setEntered(game, []);
  if (key !== "Enter") return null;
  return () => document.querySelector(".confirm, .stand-button")?.click(); // so that it is guarded as a tap is
}

export function onKey(event) {
  const game = app.table?.game;
  if (event.key === "Tab") tabbing = true;
  if (!game || event.altKey || event.repeat || event.target.matches("input")) return;
  const action = event.ctrlKey || event.metaKey ? travelKey(game, event) : entryKey(gameOfEntry(game), event);
  if (!action) return;
  event.preventDefault();
  tabbing = false;
  action();
}
