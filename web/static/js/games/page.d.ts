// What a game's page module gives the page. It is built anew for each language.

import type { Game, Hand, Result, State } from "../payloads.js";

/** A game whose state has its family's fields, or its own. */
export type GameIn<OwnState extends State> = Game & { state: OwnState };

export interface Rule {
  text: string;
  /** zanzi's own choice, where tradition is silent or divided. */
  house?: boolean;
}

export interface Unit {
  /** The heading over the scores. */
  name: string;
  /** For a payment, a round's points or a hand's worth. */
  amount?(count: number): string;
  /** Whether the ranking draws a score as a pile of tokens, and whether it gives it a sign. */
  piled?: boolean;
  signed?: boolean;
}

export interface OptionWords {
  label: string;
  /** For a choice: names for the values that are not numbers. */
  choices?: Record<string, string>;
  /** For a number: values that are offered as buttons. */
  usual?: number[];
  /** For a number that may be left unset: the switch that sets it, and to what. */
  optional?: { label: string; start: number };
  /** For a switch: a hint, shown from so many seats. */
  suggested?: { seats: number; text: string };
  /** Whether the table of hands depends on it. */
  changesHands?: boolean;
}

/** For dice whose faces stand for something else. */
export interface OwnFaces {
  draw(face: number): unknown;
  name(face: number): string;
  /** In place of its digit. */
  written(face: number): string;
  inOrder(hand: Hand): number[];
  spoken(hand: Hand): string;
}

export interface GamePage<OwnState extends State = State> {
  name: string;
  /** The line and the dice on its tile. */
  blurb: string;
  faces: number[];
  /** The languages in which a first game is preset to this one. */
  firstChoiceIn?: string[];
  ownFaces?: OwnFaces;
  rules: Rule[];
  unit: Unit;
  options: Record<string, OptionWords>;

  // Names for what the server calls by a keyword. Those that every game has are in words/.

  phases?: Record<string, string>;
  hands?: Record<string, string>;
  moves?: Record<string, string>;
  /** The choices of its moves' fields. */
  choices?: Record<string, string>;
  /** By a result's kind: why the round went as it did. */
  results?: Record<string, (result: Result) => string>;
  /** By a transfer's `why`. More than one person takes it in a team. */
  forfeits?: Record<string, (payment: { to: string; amount: string }, people: number) => string>;
  roundName?(number: number | string): string;
  /** What the one who throws is called. */
  role?: string;
  /** Types of move that the caller passes over. */
  unannounced?: string[];

  // Its own parts of the table, as views from dom.js. Where one gives nothing, the usual part is drawn.

  /** In place of the line under the player's name. */
  turnNote?(game: GameIn<OwnState>): string | false;
  /** In place of the pad. */
  controls?(game: GameIn<OwnState>): unknown;
  /** Above the sheet, and in a review in place of the ranking. */
  scores?(game: GameIn<OwnState>): unknown;
  /** In the menu, while the game lasts. */
  menu?(game: GameIn<OwnState>): unknown;
  /** After the facts beside the dice. */
  facts?(game: GameIn<OwnState>): unknown;
  /** In place of the dice, which it is given, and of the facts. */
  layout?(game: GameIn<OwnState>, thrown: unknown): unknown;
}
