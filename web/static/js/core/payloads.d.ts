// What the server sends. Written by `python -m tools.payloads` from the Python types: edit those instead.

export interface AddedStand {
  seat: number | null;
  member: number;
  round: number;
  phase: string;
  faces: number[];
}

export interface BankState extends State {
  banker: number | null;
  stakes: Stake[];
  may_stake: number[];
  handovers_left: number;
  same_stakes: Record<string, unknown>[];
}

export interface Board {
  game: Game | null;
  camera: PublicCamera;
  tally: Wins;
}

export interface BoardLink {
  link: string;
  token: string;
}

export interface Camera {
  status: "waiting" | "rolling" | "short" | "read" | "not_sure" | "no_camera" | "paused" | "aiming" | "unused";
  aiming: boolean;
  fault: "none_chosen" | "resting" | "connecting" | "unplugged" | "frozen" | "black" | "busy" | "denied" | "failed" | "ended" | "damaged" | "bad_address" | "unknown_host" | "unreachable" | "no_stream" | "password" | "certificate" | "certificate_changed" | "no_phone" | "phone_locked" | "phone_interrupted" | "phone_denied" | "phone_silent" | null;
  name: string;
  chosen: boolean;
  rendered: boolean;
  rotation: number | null;
  tall: boolean;
  emblem: number | null;
  seen: number;
  faces: number[];
  expected: number;
  advice: ("move_closer" | "too_dark" | "out_of_focus" | "glare" | "raise_camera" | "too_slow" | "phone_turned" | "phone_replaced" | "phone_slow")[];
  outline: [number, number][];
  on_film: number[];
}

export interface Card {
  boxes: Record<string, number>;
  upper: number;
  bonus: number | null;
  ahead: number;
  extra: number;
}

export interface Catalogue {
  limits: Limits;
  games: CataloguedGame[];
}

export interface CataloguedGame {
  id: string;
  min_seats: number;
  options: Option[];
  dice: number | null;
  ranks_hands: boolean;
}

export interface CheckPrompt {
  kind: "check";
  index: number;
  id: number;
  faces: number[];
  why: "faces" | "kept" | "turn" | "thrown" | "count" | "misfit" | "missed" | "passed_on";
}

export interface CorrectionRate {
  throws: number;
  corrected: number;
  rate: number | null;
}

export interface Countdown {
  id: number;
  seconds: number;
  left: number;
}

export interface Decided extends Player {
  kind: "stood" | "passed" | "withdrew";
  hand: Hand;
  earlier: boolean;
  reverse: Reverse | null;
}

export interface Device {
  id: string;
  number: number;
  kind: string;
  joined: number;
  until: number | null;
}

export interface DeviceList {
  devices: Device[];
}

export interface Die {
  face: number;
  kept: boolean;
  sure: boolean;
  read: number | null;
  crop: string | null;
}

export interface Draw {
  seats: number[];
  faces: number[];
  wins: "lowest" | "highest";
}

export interface Effects {
  dropped: number[];
  lost_rounds: number[];
  reassigned: number[];
  moved: number[];
  into_play_off: number[];
  out_of_play_off: number[];
  swapped: number[];
  stands: AddedStand[];
  ending: Ending | null;
}

export interface Ending {
  round: number;
  winners: number[];
  loser: number | null;
  scores: number[];
}

export interface FacePrompt {
  kind: "face";
  index: number;
  id: number;
  why: "emblem" | "unread" | "unseen";
  places: number[];
}

export interface Fairness {
  counts: number[];
  dice: number;
  needed: number;
  verdict: "too_few" | "uneven" | "fair";
  p: number | null;
  margin: number | null;
}

export interface Field {
  name: string;
  kind: "faces" | "seat" | "seat_or_pot" | "amount" | "signed_amount" | "word" | "team" | "place";
  choices?: string[];
}

export interface Game {
  id: string;
  version: number;
  demo: boolean;
  game: string;
  title: string | null;
  players: string[][];
  options: Record<string, unknown>;
  move_types: MoveType[];
  moves: number;
  can_undo: boolean;
  can_redo: boolean;
  state: State;
  if_stands: IfStands | null;
  last_throw: LastThrow | null;
  sheet: Round[];
  earlier_moves: number;
  start_scores: number[];
  keeps_score: boolean;
  best_moment: Moment | null;
}

export interface GameInPlay {
  id: string;
  version: number;
  game: string;
  players: (string | string[])[];
  state: State;
  last_throw: PublicThrow | null;
  file?: Record<string, unknown>;
}

export interface GameList {
  total: number;
  games: ListedGame[];
}

export interface Hand {
  faces: number[];
  digits: string;
  kind: string;
  worth: number | null;
  rank: number;
  scoring: number[] | null;
}

export interface Hands {
  game: string;
  hands: Hand[];
}

export interface History {
  total: number;
  games: Summary[];
}

export interface HouseholdInvite extends Invite {
  token: string;
  board: BoardLink;
  way: "open" | "unproven" | "public";
}

export interface IfStands extends Player {
  hand: Hand;
  result: Result | null;
  scores: number[];
  finished: boolean;
  winners: number[];
  loser: number | null;
  play_off: number[];
  next: Player | null;
}

export interface Imported {
  id: string;
  new: boolean;
}

export interface Invite {
  address: string | null;
  link: string | null;
  code: string;
}

export interface KeptPrompt {
  kind: "kept";
  index: number;
  id: number;
  kept: number[];
  choices: OtherKeep[];
}

export interface LastThrow extends Throw, Player {
}

export interface Limits {
  name: number;
  seats: number;
  team: number;
  amount: number;
  moves: number;
}

export interface ListedGame {
  id: string;
  game: string;
  players: (string | string[])[];
  started: string | null;
  finished: boolean;
  scores: number[];
  demo: boolean;
}

export interface Moment {
  round: number;
  seat: number;
  faces: number[];
  hand: Hand | null;
  choice: string | null;
  amount: number | null;
}

export interface Move {
  index: number;
  id: number;
  type: string;
  values: Record<string, unknown>;
  auto: boolean;
}

export interface MoveType {
  type: string;
  fields: Field[];
}

export interface NextThrow extends ScoringSet {
  dice: number;
}

export interface Option {
  name: string;
  kind: "number" | "switch" | "choice" | "name";
  default: unknown;
  min?: number;
  max?: number;
  choices?: unknown[];
}

export interface OtherKeep {
  kept: number[];
  faces: number[];
}

export interface PasseAnglaiseState extends BankState {
  bank: number;
  uncovered: number;
  point: number | null;
  banco: number | null;
}

export interface PhoneAnswer {
  role: "camera" | "replaced" | "unwanted" | "resting";
  black: boolean;
  marks: PhoneMark[];
  advice: ("move_closer" | "too_dark" | "out_of_focus" | "glare" | "raise_camera" | "too_slow" | "phone_turned" | "phone_replaced" | "phone_slow")[];
}

export interface PhoneLinks {
  url: string;
  link: string | null;
}

export interface PhoneMark {
  face: number;
  sure: boolean;
  box: [number, number, number, number];
}

export interface Photo {
  dice: PhotoDie[];
}

export interface PhotoDie {
  face: number;
  confidence: number;
  sure: boolean;
  emblem: boolean;
  box: number[];
}

export interface PlainSheetState extends State {
  sum: number | null;
}

export interface Player {
  seat: number | null;
  member: number;
}

export interface PlayerWins {
  name: string;
  games: number;
  wins: number;
  losses: number;
  hands: Record<string, number>;
}

export interface PublicCamera {
  status: "waiting" | "rolling" | "short" | "read" | "not_sure" | "no_camera" | "paused" | "aiming" | "unused";
  fault: "none_chosen" | "resting" | "connecting" | "unplugged" | "frozen" | "black" | "busy" | "denied" | "failed" | "ended" | "damaged" | "bad_address" | "unknown_host" | "unreachable" | "no_stream" | "password" | "certificate" | "certificate_changed" | "no_phone" | "phone_locked" | "phone_interrupted" | "phone_denied" | "phone_silent" | null;
}

export interface PublicGame {
  id: string;
  version: number;
  file: Record<string, unknown>;
  state: State;
}

export interface PublicTable {
  game: GameInPlay | null;
  camera: PublicCamera;
}

export interface PublicThrow {
  id: number;
  index: number;
  seat: number | null;
  player: string;
  faces: number[];
}

export interface Question {
  kind: "maybe";
  id: number;
  why: "handled" | "twice" | "differs" | "away" | "too_many" | "after_end" | "misfit";
  faces: number[];
  op: "insert" | "replace" | null;
  index: number;
}

export interface Rampo {
  for: "best" | "worst";
  seats: number[];
}

export interface Reach {
  way: "open" | "unproven" | "public";
}

export interface Remembered {
  last: Record<string, Record<string, unknown>>;
  saved: Record<string, SavedOptions[]>;
}

export interface Repair {
  kind: "add_play_off" | "add_moves" | "choose_anew" | "throw_anew" | "drop_play_off" | "keep_throws";
  dropped: number[];
  state?: State;
  seats?: number[];
  faces?: number[];
}

export interface Replay {
  pictures: TrackPicture[];
}

export interface Result {
  kind: string;
  round: number;
  seat: number | null;
  best: Turn | null;
  worst: Turn | null;
  rampo: boolean;
  total: number | null;
  points: number | null;
  box: string | null;
  offers: Record<string, number> | null;
  transfers: Transfer[];
  out: number[];
  next_banker: number | null;
}

export interface Reverse {
  op: "insert" | "replace" | "amend" | "remove" | "next_player" | "same_player";
  index: number;
}

export interface Review extends Game {
  date: number | null;
}

export interface Risk {
  dice: number;
  chance: number;
}

export interface Round {
  number: number;
  phase: string;
  dice: number;
  turns: SheetTurn[];
  result: Result | null;
  seats: number;
  scores: number[];
  pot: number | null;
  doubtful: boolean;
  void: boolean;
}

export interface RoundsState extends State {
  hand: Hand | null;
  throws_used: number;
  throws_left: number;
  cap: number | null;
  order: number[];
  hands: Turn[];
  to_beat: Turn | null;
  to_escape: Turn | null;
  rampo: Rampo | null;
  call: string | null;
}

export interface SavedOptions {
  name: string;
  options: Record<string, unknown>;
}

export interface ScoringSet {
  faces: number[];
  points: number;
}

export interface SeptState extends BankState {
  throws_left: number;
}

export interface Session {
  joined: boolean;
  host: boolean;
  folder: string | null;
  guest: boolean;
  device: Device | null;
}

export interface SetRoundsState extends RoundsState {
  rounds: number;
}

export interface Settings {
  paused: boolean;
  row_gesture: boolean;
  coach: boolean;
  guess_turns: boolean;
}

export interface Setup {
  game: string;
  players: (string | string[])[];
  options: Record<string, unknown>;
}

export interface SheetTurn extends Player {
  play_off: number;
  hand: Hand | null;
  moves: (Move | Throw)[];
}

export interface Stake {
  seat: number;
  amount: number;
  on: string | null;
}

export interface State {
  finished: boolean;
  to_play: number | null;
  member: number | null;
  scores: number[];
  places: number[];
  ranking: number[];
  winners: number[];
  loser: number | null;
  clockwise: number[];
  arriving: number[];
  left: number[];
  out: number[];
  ended_early: boolean;
  unit: string;
  phase: string;
  round: number;
  leader: number | null;
  dice: number;
  throw_sizes: number[];
  throws_list_kept_dice: boolean;
  legal: string[];
  may_leave: number[];
  draw: Draw | null;
  result: Result | null;
  turn: Turn | null;
}

export interface Statistics extends Wins {
  kinds: string[];
  titles: string[];
  faces: Fairness;
  camera: CorrectionRate;
}

export interface Summary {
  id: string;
  game: string;
  title: string | null;
  players: string[][];
  demo: boolean;
  started: number;
  updated: number;
  dated: boolean;
  moves: number;
  finished: boolean;
  scores: number[];
  places: number[];
  winners: number[];
  loser: number | null;
}

export interface Table {
  game: Game | null;
  camera: Camera;
  settings: Settings;
  prompts: (FacePrompt | WhoseThrowPrompt | KeptPrompt | CheckPrompt | Question)[];
  countdown: Countdown | null;
  decided: Decided | null;
  waiting: Waiting[];
  coach: Tip | null;
  tally: Wins;
  last_setup: Setup | null;
  trouble: Record<string, unknown> | null;
  warnings: Record<string, unknown>[];
  revision: string;
}

export interface TenThousandState extends State {
  target: number;
  aside: ScoringSet[];
  would_bank: number;
  short_of_opening: number;
  next_throws: NextThrow[];
}

export interface Throw extends Move {
  faces: number[];
  sizes: number[];
  hand: Hand | null;
  by: "camera" | "tap";
  was: number[] | null;
  dice: Die[];
  doubts: ("faces" | "kept" | "turn" | "thrown" | "count" | "misfit" | "missed" | "passed_on")[];
  questions: Question[];
  next_player: number | null;
  same_player: number | null;
}

export interface Tip {
  goal: "beat" | "lead" | "score";
  chance: number;
  keep: number[] | null;
  stand: boolean;
  choice: string | null;
  risks: Risk[];
}

export interface TokenState extends RoundsState {
  pot: number;
}

export interface TrackPicture {
  picture: string;
  marks: Record<string, unknown>[];
  time: number;
}

export interface Transfer {
  from: number | null;
  to: number;
  amount: number;
  why: string | null;
}

export interface Translations {
  messages: Record<string, string | string[]>;
  plural_forms: number[];
}

export interface Turn {
  seat: number;
  hand: Hand;
  throws: number;
}

export interface Waiting {
  id: number;
  faces: number[];
}

export interface Warning {
  anyway: Effects;
  repair: Repair | null;
  repaired: Effects | null;
}

export interface WhoseThrowPrompt extends Player {
  kind: "whose_throw";
  index: number;
  id: number;
  faces: number[];
  next_seat: number;
  next_member: number;
  played: "same_player" | "next_player";
}

export interface Wins {
  games: number;
  to_one_loser: number;
  players: PlayerWins[];
}

export interface YamsState extends State {
  cards: Card[];
  offers: Record<string, number>;
  throws_used: number;
  throws_left: number;
  rounds: number;
}

export interface ZanzibarState extends RoundsState {
  target: number | null;
  rounds: number | null;
}
