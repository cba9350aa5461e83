// One drawing: its log, and the strokes that the log adds up to.
import { decode, type Edit, entrySize, type Line, type Mark, NO_PRESSURE } from "./codec";
import { Signal } from "./signal";

export interface Point {
  x: number;
  y: number;
  pressure: number;
  /** Since the drawing began. */
  atMs: number;
}

export interface Stroke {
  line: Line;
  points: Point[];
  /** How many points the sheet had before this stroke. */
  firstPoint: number;
  visible: boolean;
}

const ORIGIN: Point = { x: 0, y: 0, pressure: NO_PRESSURE, atMs: 0 };

export function startsWith(log: number[], prefix: number[]): boolean {
  return prefix.every((byte, at) => byte === log[at]);
}

export class Sheet extends Signal {
  log: number[] = [];
  /** Every stroke ever begun, visible or not. A new array whenever the log is replaced. */
  strokes: Stroke[] = [];
  /** The stroke that a next point would extend. */
  open: Stroke | null = null;
  last = ORIGIN;
  pointCount = 0;
  editCount = 0;
  // Each action is the strokes that it showed or hid, so undoing and redoing both flip them.
  private done: Stroke[][] = [];
  private undone: Stroke[][] = [];

  get canUndo(): boolean {
    return this.done.length > 0;
  }

  get canRedo(): boolean {
    return this.undone.length > 0;
  }

  get isEmpty(): boolean {
    return !this.strokes.some((stroke) => stroke.visible);
  }

  /** Adds whole entries to the log. */
  append(bytes: number[]): void {
    for (let at = 0; at < bytes.length; ) {
      const encoded = bytes.slice(at, at + entrySize(bytes[at] ?? 0));
      const entry = decode(encoded, this.last);
      if ("x" in entry) this.mark(entry);
      else this.edit(entry);
      this.log.push(...encoded);
      at += encoded.length;
    }
    this.notify();
  }

  replace(log: number[]): void {
    if (log.length === this.log.length && startsWith(log, this.log)) return;
    this.log = [];
    this.strokes = [];
    this.done = [];
    this.undone = [];
    this.open = null;
    this.last = ORIGIN;
    this.pointCount = 0;
    this.editCount = 0;
    this.append(log);
  }

  private mark({ kind, x, y, pressure, afterMs }: Mark): void {
    if (kind !== "next") {
      this.open = { line: kind, points: [], firstPoint: this.pointCount, visible: false };
      this.strokes.push(this.open);
      this.act([this.open]);
    }
    this.last = { x, y, pressure, atMs: this.last.atMs + afterMs };
    this.open?.points.push(this.last);
    this.pointCount++;
  }

  private edit(edit: Edit): void {
    this.open = null;
    this.editCount++;
    if (edit.kind === "undo") flip(this.done.pop(), this.undone);
    else if (edit.kind === "redo") flip(this.undone.pop(), this.done);
    else {
      const hit = (index: number): boolean => edit.kind !== "erase" || index === edit.stroke;
      this.act(this.strokes.filter((stroke, index) => stroke.visible && hit(index)));
    }
  }

  private act(strokes: Stroke[]): void {
    if (strokes.length === 0) return;
    flip(strokes, this.done);
    this.undone = [];
  }
}

function flip(action: Stroke[] | undefined, onto: Stroke[][]): void {
  if (!action) return;
  for (const stroke of action) stroke.visible = !stroke.visible;
  onto.push(action);
}
