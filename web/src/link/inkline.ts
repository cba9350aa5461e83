// Keeps the six sheets in step with the server's. A player has one of them, or two in a duet.
import { unpackNews } from "../ink/messages";
import { Sheet } from "../ink/sheet";
import type { View } from "../protocol";
import { type InkEvents, OwnInk, type SavedInk } from "./own-ink";
import type { Line } from "./socket";

const SEATS = 6;
/** Flipped in the tag of a batch for the second sheet. */
const SECOND_SHEET = 128;

export interface SavedSheets extends SavedInk {
  tag: number | null;
  second?: SavedInk;
}

/** How much there is of each own log. Version 0.1.0 has stored no second. */
export interface InkLengths {
  inkLength: number;
  secondLength?: number;
}

export class InkLine {
  readonly sheets = Array.from({ length: SEATS }, () => new Sheet());
  tag: number | null = null;
  readonly first: OwnInk;
  readonly second: OwnInk;
  private readonly both: OwnInk[];

  constructor(line: Line, events: InkEvents) {
    this.first = new OwnInk(this.sheets, line, events);
    this.second = new OwnInk(this.sheets, line, events);
    this.both = [this.first, this.second];
  }

  get lengths(): InkLengths {
    return { inkLength: this.first.length, secondLength: this.second.length };
  }

  get unsentBytes(): number {
    return this.first.unsentBytes + this.second.unsentBytes;
  }

  isOwn(sheet: Sheet): boolean {
    return this.both.some(({ own }) => own === sheet);
  }

  save(): SavedSheets {
    return { tag: this.tag, ...this.first.save(), second: this.second.save() };
  }

  restore(saved: SavedSheets): void {
    this.tag = saved.tag;
    this.first.restore(saved);
    if (saved.second) this.second.restore(saved.second);
  }

  doubt(): void {
    for (const ink of this.both) ink.doubt();
  }

  disconnect(): void {
    for (const ink of this.both) ink.disconnect();
  }

  abandon(code: string): void {
    for (const ink of this.both) ink.abandon(code);
  }

  follow(view: View): void {
    const { table, you } = view;
    // A game's end wipes the sheets under the same tag.
    const wiped = table.inkTag !== this.tag || table.phase === "over";
    const second = table.seats.findIndex((seat) => seat?.drawer === you.seat);
    const seats = [you.seat, second < 0 ? null : second];
    const moved = this.both.filter((ink, at) => wiped || ink.seat !== seats[at]);
    for (const ink of moved) ink.abandon(wiped ? "stale" : "not_seated");
    if (wiped) for (const sheet of this.sheets) sheet.replace([]);
    this.tag = table.inkTag;
    this.both.forEach((ink, at) => {
      if (moved.includes(ink)) ink.moveTo(seats[at] ?? null);
      ink.follow(view);
    });
  }

  /** Takes a message from the server. Returns whether it replaced a sheet. */
  receive(message: Uint8Array): boolean {
    if (message[0] !== this.tag) return false;
    const news = unpackNews(message);
    for (const { seat, replaces, bytes } of news) {
      const own = this.both.find((ink) => ink.seat === seat);
      if (!own) this.sheets[seat]?.[replaces ? "replace" : "append"](bytes);
      else if (replaces) own.receive(bytes);
    }
    return news.some(({ replaces }) => replaces);
  }

  acknowledged({ inkLength, secondLength = 0 }: InkLengths): void {
    this.first.acknowledged(inkLength);
    this.second.acknowledged(secondLength);
  }

  /** No more than there is: a log gets shorter when its end is refused. */
  limited({ inkLength, secondLength = 0 }: InkLengths): InkLengths {
    return {
      inkLength: Math.min(inkLength, this.first.length),
      secondLength: Math.min(secondLength, this.second.length),
    };
  }

  flush(upTo: InkLengths): void {
    const { inkLength, secondLength = 0 } = this.limited(upTo);
    this.first.flush(this.tag ?? 0, inkLength);
    this.second.flush((this.tag ?? 0) ^ SECOND_SHEET, secondLength);
  }

  /** Both are asked at once. */
  confirm({ inkLength, secondLength = 0 }: InkLengths): boolean {
    return [this.first.confirm(inkLength), this.second.confirm(secondLength)].every(Boolean);
  }
}
