// The entries of a drawing's log, as docs/ink.md describes them.

export const SHEET_SIZE = 2048;
export const MAX_PRESSURE = 15;
export const NO_PRESSURE = 8;

export type Line = "thin" | "thick";

export interface Spot {
  x: number;
  y: number;
}

export interface Sample extends Spot {
  pressure: number;
}

/** A point that begins a stroke of that line, or is the next of the open one. */
export interface Mark extends Sample {
  kind: Line | "next";
  afterMs: number;
}

export type Edit = { kind: "undo" | "redo" | "clear" } | { kind: "erase"; stroke: number };
export type Entry = Mark | Edit;

const ANYWHERE = { next: 0xc0, thin: 0xd0, thick: 0xe0 };
const EDITS = { undo: 0xf0, redo: 0xf1, clear: 0xf2, erase: 0xf3 };

// A step may understate the time by this much, for a later point to make up: short steps stay usable.
const SHORT_STEP_MAX_MS = 64;
const LONG_STEP_MAX_MS = 256;

export function entrySize(head: number): number {
  if (head < 0x80) return 2;
  if (head < ANYWHERE.next || head === EDITS.erase) return 3;
  return head < EDITS.undo ? 5 : 1;
}

function signed(value: number, bits: number): number {
  return (value << (32 - bits)) >> (32 - bits);
}

function step(from: Spot, dx: number, dy: number, pressure: number, time: number): Mark {
  return { kind: "next", x: from.x + dx, y: from.y + dy, pressure, afterMs: 8 << time };
}

/** Reads the entry that `bytes` starts with. `last` is the point before it. */
export function decode(bytes: number[], last: Sample): Entry {
  const [head = 0, a = 0, b = 0, c = 0, d = 0] = bytes;
  const pressure = head & 15;
  if (head < 0x80) {
    return step(last, signed((head << 1) | (a >> 7), 7), signed(a, 7), last.pressure, head >> 6);
  }
  if (head < ANYWHERE.next) {
    return step(last, signed(a, 8), signed(b, 8), pressure, (head >> 4) & 3);
  }
  if (head < EDITS.undo) {
    const kind = head < ANYWHERE.thin ? "next" : head < ANYWHERE.thick ? "thin" : "thick";
    return { kind, x: (b << 4) | (c >> 4), y: ((c & 15) << 8) | d, pressure, afterMs: 32 * a };
  }
  if (head === EDITS.erase) return { kind: "erase", stroke: (a << 8) | b };
  return { kind: head === EDITS.undo ? "undo" : head === EDITS.redo ? "redo" : "clear" };
}

function encodeStep({ x, y, pressure, afterMs }: Mark, last: Sample): number[] | null {
  const dx = x - last.x;
  const dy = y - last.y;
  const fits = (bits: number): boolean => signed(dx, bits) === dx && signed(dy, bits) === dy;
  const time = [12, 24, 48].filter((ms) => afterMs >= ms).length;
  if (fits(7) && pressure === last.pressure && afterMs < SHORT_STEP_MAX_MS) {
    const bits = (Math.min(time, 1) << 14) | ((dx & 127) << 7) | (dy & 127);
    return [bits >> 8, bits & 255];
  }
  if (!fits(8) || afterMs >= LONG_STEP_MAX_MS) return null;
  return [0x80 | (time << 4) | pressure, dx & 255, dy & 255];
}

function encodeAnywhere({ kind, x, y, pressure, afterMs }: Mark): number[] {
  const time = Math.max(0, Math.min(255, Math.round(afterMs / 32)));
  return [ANYWHERE[kind] | pressure, time, x >> 4, ((x & 15) << 4) | (y >> 8), y & 255];
}

/** The shortest form of an entry. Only its time is rounded. */
export function encode(entry: Entry, last: Sample): number[] {
  if (entry.kind === "erase") return [EDITS.erase, entry.stroke >> 8, entry.stroke & 255];
  if (!("x" in entry)) return [EDITS[entry.kind]];
  return (entry.kind === "next" && encodeStep(entry, last)) || encodeAnywhere(entry);
}
