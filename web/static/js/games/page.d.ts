// What a game's page module gives the page. It is built anew for each language.
// Besides `State`, the page shows a state's `throws_left` and `rounds`, if it has them.

import type { Game, Hand, Move, Result, Round, State, Throw, Tip } from "../core/payloads.js";

/** A game whose state has its family's fields, or its own. */
export type GameIn<OwnState extends State> = Game & { state: OwnState };

/** A house rule is zanzi's own choice, where tradition is silent or divided. */
export type Rule = string | { house: string };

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
  /** For a number: by how much its plus and minus change it. */
  step?: number;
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

/** For a game in which tied players throw again. */
export interface PlayOff {
  name: string;
  /** That a stand would lead to one between these players. */
  foreseen(names: string): string;
  /** That a correction would put so many throws into one, or take them out of one. */
  gains(throws: number): string;
  loses(throws: number): string;
  /** The buttons that take a repair. */
  repairs: Record<"add_play_off" | "drop_play_off", string>;
  /** The hint while a repair's throws are tapped in. */
  entering: string;
}

/** Draws the usual keys for tapping in a throw. */
export type Pad = (game: Game) => unknown;

/** For a family's own panels. Both warn of what a change does to later moves, and close the panel once it is made. */
export interface Corrections {
  /** A row of faces for each die, with the one at `tapped` marked. A tap corrects the throw. */
  dieRows(game: Game, thrown: Throw, tapped: number): unknown;
  /** What a correction changed in the throw, and the button that restores it. `dieRows` includes this. */
  changes(game: Game, thrown: Throw): unknown;
  /** The button that plays the throw again, or why there is none. `back` opens the family's panel again. */
  replayOffer(game: Game, thrown: Throw, back: () => void): unknown;
  /** Why the throw is marked, with the answers to any question about it. */
  openQuestions(game: Game, thrown: Throw): unknown;
  replaceMove(game: Game, old: Move, move: object): unknown;
}

/** One player's part of a row. A die is its pips or its card; `change` is written large, and `total` small. */
export interface Cell {
  dice: (number | string)[];
  note: string;
  change: string;
  total: string;
}

/** The lines of the sheet that make one row, and the scores before them. */
export interface Group {
  lines: Round[];
  before: number[];
  /** By seat, where they do not follow from the scores before and after the row. `move` is the id of what scored. */
  amounts?: { change: string; total: string; move?: number }[];
}

/** A row of the shared picture and of the printed page, with a cell for each seat. */
export interface Row {
  label: string;
  note: string;
  isVoid: boolean;
  /** Whether it adds up rows above it, and so scores nothing itself. */
  isSum?: boolean;
  cells: Cell[];
}

/** A text, or nothing where it does not apply. */
type Maybe = string | false | null;

/** What the games of a family share. */
export type Family<OwnState extends State = State> = Partial<GamePage<OwnState>>;

export interface GamePage<OwnState extends State = State> {
  name: string;
  /** The line and the dice on its tile. */
  blurb: string;
  faces: number[];
  /** The heading over its tile, with a line on who plays which. Without one, it is grouped by its number of dice. */
  group?: { title: string; line?: string };
  /** The languages in which a first game is preset to this one. */
  firstChoiceIn?: string[];
  ownFaces?: OwnFaces;
  rules: Rule[];
  /** House rules of its own for someone who joins late, or leaves. The rules page and the menu's panels show them. */
  joining?: string;
  leaving?: string;
  /** A card for the rules page, in a game that has no order of hands to show there. */
  besideTheRules?(): unknown;
  unit: Unit;
  options: Record<string, OptionWords>;
  /** A style sheet in its own folder. It comes after all the shared ones, on the board too, and stays loaded. */
  styles?: URL;

  // Names for what the server calls by a keyword. Those that every game has are in words/.

  phases?: Record<string, string>;
  hands?: Record<string, string>;
  /** The hands that the league table counts, each with its heading. */
  namedHands?: Record<string, string>;
  moves?: Record<string, string>;
  /** The choices of its moves' fields. */
  choices?: Record<string, string>;
  /** By a result's kind: why the round went as it did. */
  results?: Record<string, (result: Result) => string>;
  /** The line after that one, and the last line of a result. */
  settledBy?(result: Result): Maybe;
  afterwards?(result: Result, game: Game): Maybe;
  /** By a result's kind: a word for the cell of its seat. */
  resultNotes?: Record<string, string>;
  /** By a transfer's `why`. More than one person takes it in a team. */
  forfeits?: Record<string, (payment: { to: string; amount: string }, people: number) => string>;
  roundName?(number: number | string): string;
  playOff?: PlayOff;
  /** That a correction would make a later move take this one's old choice. */
  swapping?: string;
  /** The pad's hint while another move has to come first. */
  beforeTheThrow?: string;
  /** In the place of Stand, in the middle of a turn that may not end yet. */
  noStanding?: string;
  /** On the button that stands, in place of the hand. */
  standsOn?(state: OwnState): string;
  /** On the button that confirms a throw whose number of dice is not fixed: what so many would mean. */
  confirming?(state: OwnState, dice: number): unknown;
  /** What the caller adds after a throw that leaves the turn open. */
  called?(state: OwnState): Maybe[];
  /** The coach's advice, where it is neither to stand nor to keep dice. */
  coached?(tip: Tip): Maybe;
  /** Types of move that the caller passes over. */
  unannounced?: string[];

  // For a game that is taken away. Each is given its whole sheet.

  /** The rows of its picture and its print, in place of one for each round. The totals follow by themselves. */
  rows?(game: GameIn<OwnState>): Row[];
  /** For its CSV: what a move of this round scored by itself. The rest of the result's points go on the result's row. */
  pointsOf?(move: Move, round: Round): number | undefined;

  // Its own parts of the table, as views from dom.js. Where one gives nothing, the usual part is drawn.

  /** At the start of the line under the player's name: as what, or for what, they throw. */
  role?(game: GameIn<OwnState>): Maybe;
  /** In place of that whole line. */
  turnNote?(game: GameIn<OwnState>): Maybe;
  /** In place of the pad. */
  controls?(game: GameIn<OwnState>, pad: Pad): unknown;
  /** What a key of the keyboard does, before it is taken for a face. */
  keyAction?(game: GameIn<OwnState>, key: string): (() => unknown) | null | undefined;
  /** The rows of the sheet, where they are not in the order of play. */
  groups?(game: GameIn<OwnState>, lines: Round[]): Group[];
  /** While a repair asks for a move: keys for the choice that is open in this state. */
  choosing?(state: OwnState, add: (move: object) => void): unknown;
  /** The moves that a cell of the sheet names, given all that one seat made in a row besides throws and stands. */
  inCell?(moves: Move[]): Move[];
  /** Above the sheet, in a review in place of the ranking, and on the board in place of the sheet. */
  scores?(game: GameIn<OwnState>, corrections: Corrections): unknown;
  /** In the menu, while the game lasts. */
  menu?(game: GameIn<OwnState>): unknown;
  /** Beside the dice, each made with ui/fact.js. */
  facts?(game: GameIn<OwnState>): unknown;
  /** In place of the dice, which it is given, and of the facts. Its class is `layout`. */
  layout?(game: GameIn<OwnState>, thrown: unknown): unknown;
}
