// Keeps the six sheets in step with the server's, and loses none of the player's own ink (docs/ink.md).
import { packBatch, unpackNews } from "../ink/messages";
import { Sheet, startsWith } from "../ink/sheet";
import type { View } from "../protocol";

const SEATS = 6;
/** Refusals that say nothing against the ink itself. */
const SEND_AGAIN = ["paused", "ink_gap", "too_fast"];

export interface SavedInk {
  tag: number | null;
  seat: number | null;
  log: number[];
}

export class InkLine {
  readonly sheets = Array.from({ length: SEATS }, () => new Sheet());
  tag: number | null = null;
  private seat: number | null = null;
  /** How much of the own log this connection has had; `null` until the server has said. */
  private sent: number | null = null;
  private gate: "open" | "paused" | "shut" = "shut";

  constructor(private readonly transmit: (message: Uint8Array) => void) {}

  get own(): Sheet | null {
    return this.sheets[this.seat ?? -1] ?? null;
  }

  get length(): number {
    return this.own?.log.length ?? 0;
  }

  get unsentBytes(): number {
    return this.length - (this.sent ?? this.length);
  }

  save(): SavedInk {
    return { tag: this.tag, seat: this.seat, log: this.own?.log ?? [] };
  }

  restore({ tag, seat, log }: SavedInk): void {
    this.tag = tag;
    this.seat = seat;
    this.own?.replace(log);
  }

  disconnect(): void {
    this.sent = null;
  }

  follow({ table, you }: View): void {
    const moved = table.inkTag !== this.tag || you.seat !== this.seat;
    if (table.inkTag !== this.tag) for (const sheet of this.sheets) sheet.replace([]);
    this.tag = table.inkTag;
    this.seat = you.seat;
    this.gate = you.may.includes("ink") ? "open" : table.paused ? "paused" : "shut";
    if (this.sent === null) return;
    if (moved) this.sent = this.length;
    else if (this.gate === "shut") this.cut(this.sent);
  }

  /** Takes a message from the server. Returns whether it replaced a sheet. */
  receive(message: Uint8Array): boolean {
    if (message[0] !== this.tag) return false;
    const news = unpackNews(message);
    for (const { seat, replaces, bytes } of news) {
      const sheet = this.sheets[seat];
      if (!replaces) sheet?.append(bytes);
      else if (seat !== this.seat || !this.isAheadOf(bytes)) sheet?.replace(bytes);
      if (seat === this.seat) this.sent = replaces ? bytes.length : this.length;
    }
    this.sent ??= 0;
    return news.some(({ replaces }) => replaces);
  }

  /** The server refused ink, and its log has this length. */
  refused(code: string, length: number): void {
    this.sent = Math.min(length, this.length);
    if (!SEND_AGAIN.includes(code)) this.cut(length);
  }

  /** Sends the own log up to `length`. Returns false if that must wait for the server's log. */
  flush(length: number): boolean {
    const limit = Math.min(length, this.length);
    if (this.sent === null) return limit === 0;
    while (this.gate === "open" && this.sent < limit) {
      const { message, end } = packBatch(this.tag ?? 0, this.own?.log ?? [], this.sent, limit);
      this.transmit(message);
      this.sent = end;
    }
    return true;
  }

  private isAheadOf(serverLog: number[]): boolean {
    return this.gate !== "shut" && startsWith(this.own?.log ?? [], serverLog);
  }

  private cut(length: number): void {
    if (length < this.length) this.own?.replace(this.own.log.slice(0, length));
  }
}
