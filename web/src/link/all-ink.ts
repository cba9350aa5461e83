// Every table's sheets, as a desk or wall is sent them (docs/ink.md).
import { unpackNews } from "../ink/messages";
import { Sheet } from "../ink/sheet";

/** A chunk for this seat names the table that the next chunks are about. */
const TABLE_SEAT = 127;

export function isForOverview(message: Uint8Array): boolean {
  return message[1] === TABLE_SEAT;
}

export class AllInk {
  private tag: number | null = null;
  private readonly sheets = new Map<string, Sheet>();

  /** Stays the same object for as long as the session lasts. */
  sheet(table: number, seat: number): Sheet {
    const key = `${table}.${seat}`;
    const sheet = this.sheets.get(key) ?? new Sheet();
    this.sheets.set(key, sheet);
    return sheet;
  }

  /** A new connection is sent everything again, but not which sheets have become blank. */
  follow(tag: number, isNewConnection: boolean): void {
    if (tag !== this.tag || isNewConnection)
      for (const sheet of this.sheets.values()) sheet.replace([]);
    this.tag = tag;
  }

  receive(message: Uint8Array): void {
    if (message[0] !== this.tag) return;
    let table = 0;
    for (const { seat, replaces, bytes } of unpackNews(message)) {
      if (seat === TABLE_SEAT) table = bytes[0] ?? 0;
      else this.sheet(table, seat)[replaces ? "replace" : "append"](bytes);
    }
  }
}
