// The messages on the socket, as docs/protocol.md describes them.

export type Phase = "lobby" | "preview" | "play" | "result" | "over";

export interface Settings {
  levels: number[];
  timePressure: boolean;
  learning: boolean;
  countdowns: boolean;
  timeLimitS: number;
  paper: boolean;
  deck: string;
  mixed: boolean;
}

export interface DeckSummary {
  id: string;
  name: string;
  faceCount: number;
  cardCount: number;
}

export interface Deck extends DeckSummary {
  cards: { id: string; level: number; faces: string[][] }[];
}

export interface Seat {
  member: number | null;
  /** Where `member` is null: who last sat here, if anyone. `ban` takes this id. */
  formerMember?: number | null;
  name: string;
  host: boolean;
  present: boolean;
  ready: boolean;
  dealt: boolean;
  pencilDown: boolean;
  frozen: boolean;
  finished: boolean;
  wrongTerm: boolean;
  hidden: boolean;
  banned: boolean;
  bot: number;
  black: number;
  pile: number[];
  scores: (number | null)[];
  total: number;
}

export interface Face {
  level: number;
  terms: Record<string, string[]>;
}

export interface Secret {
  letter: number;
  number: number;
}

export interface Guess {
  seat: number;
  number: number;
}

export interface RevealedGuess extends Guess {
  verdict: "right" | "wrong" | "returned";
  stars: number;
}

export interface Vote {
  agreed: number[];
  needed: number;
  stands: boolean;
}

export interface Pile extends Secret {
  seat: number;
  guesses: RevealedGuess[];
  won: number;
  kept: number[];
  wrongGuesses: number;
  blackRule: "none" | "wrong_term" | "black_sheep" | "unguessed" | "counts";
  blackValue: number;
  score: number;
  claim: Vote | null;
  foul: Vote | null;
}

export interface Result {
  sinceMs: number;
  skipped: boolean;
  blackSheep: number | null;
  piles: Pile[];
}

export interface Guest {
  member: number;
  name: string;
}

export interface Notice {
  id: number;
  kind: "left" | "removed" | "seated" | "returned" | "host";
  seat: number;
  name: string;
}

export interface Table {
  code: string;
  game: number;
  version: number;
  phase: Phase;
  round: number;
  step: number;
  inkTag: number;
  paused: boolean;
  clockRate: number;
  settings: Settings;
  decks: DeckSummary[];
  cardsMissing: number;
  seats: (Seat | null)[];
  guestCount: number;
  audience: (Guest & { points: number })[];
  locked: boolean;
  codeHidden: boolean;
  key: string | null;
  holder: Face[] | null;
  learning: boolean;
  tokens: { own: number[]; black: number[] } | null;
  timeLeftMs: number | null;
  countdown: { leftMs: number; by: number } | null;
  result: Result | null;
  winners: number[];
  reclaims: (Guest & { seat: number })[];
  notice: Notice | null;
}

export type Targeted = "sit" | "guess" | "foul" | "agreeFoul" | "agreeWrongTerm" | "reclaim";

export type Command =
  | {
      type:
        | "leave"
        | "watch"
        | "start"
        | "wrongTerm"
        | "countdown"
        | "extend"
        | "skip"
        | "end"
        | "rematch";
    }
  | { type: "join"; name: string; seat?: number; watch?: boolean }
  | { type: "addBot"; strength: number; seat?: number }
  | { type: "chat"; text: string }
  | { type: "react"; reaction: number }
  | { type: "hide"; seat: number; on: boolean }
  | { type: "rename"; name: string }
  | { type: "language"; language: string }
  | ({ type: "configure" } & Partial<Settings>)
  | { type: "replace"; letter: number }
  | { type: "ready" | "pencil" | "pause" | "lock" | "hideCode"; on: boolean }
  | { type: "guess"; seat: number; number: number }
  | { type: "finish"; stars: number }
  | { type: Exclude<Targeted, "guess">; seat: number }
  | { type: "assign"; member: number; seat: number }
  | { type: "remove" | "ban" | "promote"; member: number }
  | { type: "admit"; member: number; on: boolean };

export type Permission = Command["type"] | "ink" | "takeToken";

export interface You {
  member: number | null;
  name: string | null;
  seat: number | null;
  ack: number;
  points: number;
  secret: Secret | null;
  guesses: Guess[];
  may: Permission[];
  targets: Record<Targeted, number[]>;
  cannotStart: string | null;
  guests: Guest[];
  awayGuests: Guest[];
  reclaim: { seat: number; admitted: boolean; applicant: boolean } | null;
  lastKey: string | null;
}

export interface View {
  type: "view";
  table: Table;
  you: You;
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

export interface Refusal {
  type: "error";
  code: string;
  message: string;
  n?: number;
  inkLength?: number;
}

export type ServerMessage =
  | View
  | Refusal
  | ChatLine
  | { type: "unsay"; speaker: number }
  | { type: "pong"; version: number }
  | { type: "storage"; failing: boolean };
