// Made by scripts/types from the server's schemas. docs/protocol.md says what the fields mean.

export type Command =
  | { type: "join"; name: string; seat?: number; watch?: boolean }
  | { type: "rename"; name: string }
  | { type: "language"; language: string; second?: string }
  | { type: "sit"; seat: number }
  | { type: "leave" }
  | { type: "watch"; keepHost?: boolean }
  | { type: "reclaim"; seat: number }
  | { type: "admit"; member: number; on: boolean }
  | { type: "chat"; text: string }
  | { type: "react"; reaction: number }
  | {
      type: "configure";
      levels?: number[];
      rounds?: number;
      timePressure?: boolean;
      learning?: boolean;
      countdowns?: boolean;
      timeLimitS?: number;
      paper?: boolean;
      deck?: string;
      mixed?: boolean;
      shortShow?: boolean;
      tables?: boolean;
      smallTables?: boolean;
      gentle?: boolean;
      duet?: boolean;
      columns?: number[];
      columnChoice?: boolean;
      guessInOther?: boolean;
    }
  | { type: "addBot"; strength: number; seat?: number }
  | { type: "start" }
  | { type: "pause"; on: boolean }
  | { type: "end" }
  | { type: "rematch" }
  | { type: "replace"; letter: number }
  | { type: "ready"; on: boolean }
  | { type: "pencil"; on: boolean }
  | { type: "guess"; seat: number; number: number; letter?: number }
  | { type: "finish"; stars: number }
  | { type: "wrongTerm" }
  | { type: "agreeWrongTerm"; seat: number }
  | { type: "foul"; seat: number }
  | { type: "agreeFoul"; seat: number }
  | { type: "countdown" }
  | { type: "extend" }
  | { type: "skip" }
  | { type: "assign"; member: number; seat: number }
  | { type: "remove"; member: number }
  | { type: "promote"; member: number }
  | { type: "ban"; member: number }
  | { type: "lock"; on: boolean }
  | { type: "hideCode"; on: boolean }
  | { type: "hide"; seat: number; on: boolean; table?: number }
  | { type: "heart"; seat: number; on: boolean }
  | { type: "avatar"; ink: string }
  | { type: "hideAvatar"; member: number; on: boolean }
  | { type: "takeHost"; key: string }
  | { type: "advance" }
  | { type: "reseat" }
  | { type: "moreTime" }
  | { type: "lastCall" }
  | { type: "unknown"; letter: number; number: number; on: boolean }
  | {
      type: "safety";
      approveArrivals?: boolean;
      madeUpNames?: boolean;
      noChat?: boolean;
      noAvatars?: boolean;
      approveDrawings?: boolean;
    }
  | { type: "renameMember"; member: number; name: string }
  | { type: "blank"; seat: number; on: boolean; table?: number }
  | { type: "approve"; round: number; table?: number; seat?: number };

export type Targeted =
  "sit" | "reclaim" | "guess" | "agreeWrongTerm" | "foul" | "agreeFoul" | "heart";

export type Permission = Command["type"] | "ink" | "takeToken";

export type ServerMessage =
  View | Patch | Refusal | ChatLine | Unsay | Pong | StorageState | Avatar;

export interface Refusal {
  type: "error";
  code: string;
  message: string;
  n?: number;
  inkLength?: number;
  secondSheet?: boolean;
}

export interface ChatLine {
  type: "chat";
  id: number;
  member: number;
  speaker: number;
  name: string;
  seat: number | null;
  text?: string;
  reaction?: number;
  old?: boolean;
}

export interface Unsay {
  type: "unsay";
  speaker: number;
}

export interface Pong {
  type: "pong";
  version: number;
}

export interface StorageState {
  type: "storage";
  failing: boolean;
}

export interface Avatar {
  type: "avatar";
  member: number;
  ink: string;
}

export interface View {
  type: "view";
  table: Table;
  you: You;
  overview?: Overview;
}

export interface Patch {
  type: "patch";
  after: number;
  changes: [string, unknown?][];
}

export type Phase = Table["phase"];

export interface Table {
  code: string;
  game: number;
  version: number;
  settings: Settings;
  decks: DeckSummary[];
  cardsMissing: number;
  seats: (Seat | null)[];
  guestCount: number;
  audience: GuestStanding[];
  locked: boolean;
  codeHidden: boolean;
  approveArrivals?: boolean;
  madeUpNames?: boolean;
  noChat?: boolean;
  noAvatars?: boolean;
  approveDrawings?: boolean;
  host?: { member: number; name: string; present: boolean };
  standings?: Standing[];
  rankedCount?: number;
  othersPlaying?: boolean;
  honours?: Honour[];
  reclaims: SeatRequest[];
  notice: Notice | null;
  phase: "lobby" | "preview" | "play" | "result" | "over";
  round: number;
  step: number;
  inkTag: number;
  learning: boolean;
  tokens: { own: number[]; black: number[] } | null;
  result: Result | null;
  key: string | null;
  winners: number[];
  hiddenCount?: number;
  awards: Award[];
  challenge?: ChallengeLink;
  duet?: Duet;
  duetBest?: number;
  paused: boolean;
  clockRate: number;
  timeLeftMs: number | null;
  countdown: { leftMs: number; by: number } | null;
  headings?: string[];
  holder: Face[] | null;
}

export interface You {
  member: number | null;
  name: string | null;
  seat: number | null;
  ack: number;
  points: number;
  guests: Guest[];
  awayGuests: Guest[];
  host?: boolean;
  hostKey?: string;
  arrivals?: Arrival[];
  waiting?: boolean;
  table?: number;
  plays?: boolean;
  total?: number;
  rank?: number | null;
  unknown?: Secret[];
  reclaim: { seat: number; admitted: boolean; applicant: boolean } | null;
  lastKey: string | null;
  secret: Secret | null;
  secondSecret?: Secret;
  guesses: Guess[];
  hearted: number[];
  avatarHidden: boolean;
  may: Permission[];
  targets: Record<Targeted, number[]>;
  cannotStart: string | null;
}

export interface Overview {
  phase: "lobby" | "preview" | "play" | "result" | "over";
  pausedByHost?: boolean;
  timeLeftMs: number | null;
  sinceMs: number | null;
  tables: {
    phase: "lobby" | "preview" | "play" | "result" | "over";
    sinceMs: number;
    skipped?: boolean;
  }[];
  people: Person[];
  unknown: { letter: number; number: number; count: number }[];
}

export interface GameRecord {
  code: string;
  game: number;
  finished: number;
  settings: Settings;
  seats: (KeptSeat | null)[];
  winners: number[];
  awards: Award[];
  challenge?: ChallengeLink;
  duet?: Duet;
  audience: GuestStanding[];
  rounds: Round[];
  you: { member: number | null; seat: number | null; host: boolean; erased?: boolean };
}

export interface Challenge {
  starsMax: number;
  msPerStar: number;
  guessInOther: boolean;
  rounds: ChallengeRound[];
}

export interface ChallengeResult {
  answers: ChallengeAnswer[];
  rivals: ChallengeRival[];
}

export interface Settings {
  levels: number[];
  rounds: number;
  timePressure: boolean;
  learning: boolean;
  countdowns: boolean;
  timeLimitS: number;
  paper: boolean;
  deck: string;
  mixed: boolean;
  shortShow: boolean;
  tables: boolean;
  smallTables?: boolean;
  gentle: boolean;
  duet?: boolean;
  columns?: number[];
  columnChoice?: boolean;
  guessInOther?: boolean;
}

export interface DeckSummary {
  id: string;
  name: string;
  faceCount: number;
  cardCount: number;
  termCount?: number;
  columns?: string[];
}

export interface Seat {
  member: number | null;
  formerMember?: number;
  host: boolean;
  present: boolean;
  hidden: boolean;
  blanked?: boolean;
  approved?: boolean;
  hearts?: number;
  wins?: number;
  avatarHidden?: boolean;
  drawer?: number;
  name: string;
  bot: number;
  banned?: boolean;
  scores: (number | null)[];
  total: number;
  ready: boolean;
  dealt: boolean;
  pencilDown: boolean;
  frozen: boolean;
  finished: boolean;
  wrongTerm: boolean;
  black: number;
  pile: number[];
}

export interface GuestStanding {
  member: number;
  name: string;
  points: number;
}

export interface Standing {
  member: number;
  name: string;
  total: number;
}

export interface Honour {
  kind:
    | "hearts"
    | "fooled"
    | "quick"
    | "clear"
    | "sharp"
    | "lucky"
    | "speedy"
    | "wild"
    | "bigRound";
  member: number;
  name: string;
  count: number;
  round: number | null;
}

export interface SeatRequest {
  member: number;
  name: string;
  seat: number;
}

export interface Notice {
  id: number;
  kind: "left" | "removed" | "seated" | "returned" | "host";
  seat: number | null;
  name: string;
}

export interface Result {
  sinceMs: number;
  skipped: boolean;
  timeStars?: number;
  blackSheep: number | null;
  piles: Pile[];
}

export interface Award {
  kind:
    | "hearts"
    | "fooled"
    | "quick"
    | "clear"
    | "sharp"
    | "lucky"
    | "speedy"
    | "wild"
    | "bigRound";
  seat: number;
  count: number;
  round: number | null;
}

export interface ChallengeLink {
  id: string;
  withdrawn: boolean;
}

export interface Duet {
  total: number;
  rank: number;
  timeLimitS?: number;
}

export interface Face {
  id: string;
  level: number;
  terms: Record<string, string[]>;
  other?: string[];
  pictures?: string[];
}

export interface Guest {
  member: number;
  name: string;
  avatarHidden?: boolean;
}

export interface Arrival {
  member: number;
  name: string;
  returning: boolean;
  present: boolean;
}

export interface Secret {
  letter: number;
  number: number;
}

export interface Guess {
  seat: number;
  number: number;
  letter?: number;
}

export interface Person {
  member: number;
  name: string;
  total: number;
  rank?: number;
  table?: number;
  seat?: number;
  bot?: number;
  away?: boolean;
  gone?: boolean;
  avatarHidden?: boolean;
  ready?: boolean;
  guessesMade?: number;
  frozen?: boolean;
  finished?: boolean;
  wrongTerm?: boolean;
  hidden?: boolean;
  blanked?: boolean;
  approved?: boolean;
  hearts?: number;
  outcome?: Outcome;
}

export interface KeptSeat {
  name: string;
  bot: number;
  banned?: boolean;
  scores: (number | null)[];
  total: number;
  member: number;
  rank: number | null;
  avatar: string;
}

export interface Round {
  round: number;
  table: number;
  holder: Face[];
  tokens: { own: number[]; black: number[] };
  learning: boolean;
  blackSheep: number | null;
  timeStars?: number;
  names: (string | null)[];
  places: (number | null)[];
  piles: KeptPile[];
}

export interface ChallengeRound {
  round: number;
  holder: Face[];
  drawings: ChallengeDrawing[];
}

export interface ChallengeAnswer {
  seat: number;
  letter: number;
  number: number;
  stars: number;
  tableRight: number;
  tableGuesses: number;
}

export interface ChallengeRival {
  name: string;
  right: number;
  possible: number;
}

export interface Pile {
  seat: number;
  drawer?: number;
  letter: number;
  number: number;
  guesses: RevealedGuess[];
  won: number;
  earned?: number;
  kept: number[];
  wrongGuesses: number;
  blackRule: "none" | "wrong_term" | "black_sheep" | "unguessed" | "counts";
  blackValue: number;
  score: number;
  claim: Vote | null;
  foul: Vote | null;
}

export interface Outcome {
  letter: number;
  number: number;
  score: number;
  guesses: { member: number; letter: number; number: number; right?: boolean }[];
}

export interface KeptPile {
  seat: number;
  drawer?: number;
  letter: number;
  number: number;
  guesses: RevealedGuess[];
  won: number;
  earned?: number;
  kept: number[];
  wrongGuesses: number;
  blackRule: "none" | "wrong_term" | "black_sheep" | "unguessed" | "counts";
  blackValue: number;
  score: number;
  claim: Vote | null;
  foul: Vote | null;
  black: number;
  ink: string;
  hidden: boolean;
  erased?: boolean;
  approved?: boolean;
  hearts: number;
  hearted: boolean;
  own: boolean;
  bot?: boolean;
}

export interface ChallengeDrawing {
  seat: number;
  drawer?: number;
  name: string;
  bot: boolean;
  ink: string;
}

export interface RevealedGuess {
  seat: number;
  number: number;
  letter?: number;
  verdict: "right" | "wrong" | "returned";
  stars: number;
}

export interface Vote {
  agreed: number[];
  needed: number;
  stands: boolean;
}
