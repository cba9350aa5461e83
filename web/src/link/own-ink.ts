// Brings one of the player's own sheets to the server, and loses none of its ink (docs/ink.md).
import { packBatch } from "../ink/messages";
import { type Sheet, startsWith } from "../ink/sheet";
import type { View } from "../protocol";
import type { Line } from "./socket";

/** Refusals that say nothing against the ink itself. */
const SEND_AGAIN = ["paused", "ink_gap", "too_fast"];
/** The server has ink in its journal this long after it came. */
const STORED_WITHIN_MS = 1_000;

export interface SavedInk {
  seat: number | null;
  log: number[];
  /** Missing in what version 0.1.0 has stored. */
  stored?: number;
}

export interface InkEvents {
  /** More of the own log is known to have arrived. */
  confirmed(): void;
  /** The end of the own log will never arrive, for the reason that this error code names. */
  lost(code: string): void;
}

/** Why the own sheet takes no ink, even after a pause; `null` if it does. */
function obstacleIn({ table, you }: View): string | null {
  const own = table.seats[you.seat ?? -1];
  if (table.phase !== "play") return "stale";
  if (own?.pencilDown) return own.frozen ? "frozen" : "pencil_down";
  return table.paused || you.may.includes("ink") ? null : "not_dealt";
}

export class OwnInk {
  seat: number | null = null;
  /** How much of the own log this connection has had; `null` until the server has said. */
  private sent: number | null = null;
  /** How much of that the server is known to have taken, and how much would outlast its crash. */
  private taken = 0;
  private stored = 0;
  /** The question on its way. An answer to any other is out of date. */
  private question: { length: number } | null = null;
  private restTimer = 0;
  private open = false;
  private obstacle: string | null = null;

  constructor(
    private readonly sheets: Sheet[],
    private readonly line: Line,
    private readonly events: InkEvents,
  ) {}

  get own(): Sheet | null {
    return this.sheets[this.seat ?? -1] ?? null;
  }

  get length(): number {
    return this.own?.log.length ?? 0;
  }

  get unsentBytes(): number {
    return this.length - (this.sent ?? this.stored);
  }

  save(): SavedInk {
    return { seat: this.seat, log: this.own?.log ?? [], stored: this.stored };
  }

  restore({ seat, log, stored = log.length }: SavedInk): void {
    this.seat = seat;
    this.stored = stored;
    this.own?.replace(log);
  }

  /** While the journal fails, or the line is down, no answer says that ink is safe. */
  doubt(): void {
    clearTimeout(this.restTimer);
    this.restTimer = 0;
    this.question = null;
  }

  disconnect(): void {
    this.doubt();
    this.sent = null;
  }

  /** From now on it is about that seat's sheet, as it is. */
  moveTo(seat: number | null): void {
    this.seat = seat;
    this.sent = this.taken = this.stored = this.length;
  }

  follow(view: View): void {
    this.open = view.you.may.includes("ink");
    this.obstacle = obstacleIn(view);
  }

  /** The own sheet is out of reach, so what is not known to have arrived counts as lost. */
  abandon(code: string): void {
    this.doubt();
    this.cut(this.stored, code);
  }

  /** The server refused ink, and its log has this length. */
  refused(code: string, length: number): void {
    if (!SEND_AGAIN.includes(code)) this.cut(length, code === "wrong_phase" ? "stale" : code);
    this.rewind(Math.min(length, this.length));
  }

  /** A command that followed this much ink is in the journal, and the ink is stored before it. */
  acknowledged(length: number): void {
    this.stored = Math.max(this.stored, Math.min(length, this.taken));
  }

  /** Sends the own log up to `length`, or gives it up if the sheet takes no more. */
  flush(tag: number, length: number): void {
    if (this.sent === null) return;
    if (this.obstacle && this.sent < length) this.cut(this.sent, this.obstacle);
    while (this.open && this.sent < length) {
      const { message, end } = packBatch(tag, this.own?.log ?? [], this.sent, length);
      this.line.send(message);
      this.sent = end;
      clearTimeout(this.restTimer);
      this.restTimer = 0;
    }
    if (this.stored >= this.sent) return;
    this.restTimer ||= setTimeout(() => this.ask(true), STORED_WITHIN_MS);
  }

  /** Whether the server has taken this much. If that is not known, it is asked. */
  confirm(length: number): boolean {
    if (this.sent === null) return length === 0;
    if (this.taken < length && this.sent >= length && !this.question) this.ask(false);
    return this.taken >= length;
  }

  /** Ink has no acknowledgement, but a pong with no refusal before it is as good. */
  private ask(rested: boolean): void {
    const question = { length: this.sent ?? 0 };
    this.question = question;
    this.line.ping(() => {
      if (this.question !== question) return;
      this.question = null;
      this.taken = question.length;
      if (rested) this.stored = question.length;
      this.events.confirmed();
    });
  }

  /** The server says what it has. */
  receive(serverLog: number[]): void {
    const log = this.own?.log ?? [];
    if (!startsWith(log, serverLog)) {
      // Another tab has drawn on. If this one has too, only one of them can be right.
      if (!startsWith(serverLog, log)) this.abandon("ink_gap");
      this.own?.replace(serverLog);
    }
    this.rewind(serverLog.length);
  }

  private rewind(length: number): void {
    this.doubt();
    this.sent = this.taken = length;
    this.stored = Math.min(this.stored, length);
  }

  private cut(length: number, code: string): void {
    if (length >= this.length) return;
    this.own?.replace(this.own.log.slice(0, length));
    this.events.lost(code);
  }
}
