// app.js starts with nulls, from which tsc can infer nothing. This says what the page puts there.

import type { Catalogue, CataloguedGame, Game, Session, Table } from "./payloads.js";

export const app: {
  session: Session | null;
  catalogue: Catalogue | null;
  table: Table | null;
  reviewed: Game | null;
  link: "connecting" | "live" | "lost";
};

export function drawWith(drawPage: () => void): void;
export function redraw(): void;
export function gameById(id: string): Game | undefined;
export function catalogued(name: string): CataloguedGame | undefined;
export function go(path: string): void;
