// Writes the player's own log: turns a pointer's path and the tool buttons into entries.
import { type Edit, encode, type Line, type Mark, type Sample } from "./codec";
import { distance, touches } from "./geometry";
import type { Sheet, Stroke } from "./sheet";

export type Tool = Line | "eraser";

/** Where the pointer is. Its pressure is on the log's scale, but not rounded. */
export interface Touchpoint extends Sample {
  timeMs: number;
}

/** What the pen writes on. */
export interface Desk {
  ownSheet(): Sheet | null;
  mayDraw(): boolean;
  penChanged(): void;
}

const MAX_POINTS = 20_000;
const MAX_STROKES = 2_000;
const MAX_EDITS = 4_000;

// Closer points add bytes and tremor but no shape.
const MIN_STEP = 5;
const MIN_STEP_MS = 7;
const FAST_STEP = 40;
const PRESSURE_JITTER = 1.2;
const ERASER_REACH = { thin: 44, thick: 60 };

export class Pen {
  tool: Tool = "thin";
  private stroke: Stroke | null = null;
  private rubbedAt: Touchpoint | null = null;
  /** What the eraser under way has removed since any other edit, so that undo can bring it back. */
  private erased: Stroke[] = [];
  private writtenMs: number | null = null;
  /** How far the log's coarse times lag behind the real ones. */
  private owedMs = 0;

  constructor(private readonly desk: Desk) {}

  get canUndo(): boolean {
    return this.editable()?.canUndo ?? false;
  }

  get canRedo(): boolean {
    return this.editable()?.canRedo ?? false;
  }

  get isEmpty(): boolean {
    return this.desk.ownSheet()?.isEmpty ?? true;
  }

  /** The sheet takes no further stroke, or no further edit. */
  get full(): boolean {
    const sheet = this.desk.ownSheet();
    return sheet !== null && (!takesStroke(sheet) || sheet.editCount >= MAX_EDITS);
  }

  get erasing(): boolean {
    return this.rubbedAt !== null;
  }

  setTool(tool: Tool): void {
    this.tool = tool;
    this.desk.penChanged();
  }

  undo(): void {
    if (this.canUndo) this.edit({ kind: "undo" });
  }

  redo(): void {
    if (this.canRedo) this.edit({ kind: "redo" });
  }

  clear(): void {
    if (!this.isEmpty) this.edit({ kind: "clear" });
    this.putEraserAway();
  }

  putEraserAway(): void {
    if (this.tool === "eraser") this.setTool("thin");
  }

  down(at: Touchpoint, tool: Tool = this.tool): void {
    this.up();
    const sheet = this.writable();
    if (tool === "eraser") this.rub(at, at);
    else if (sheet && takesStroke(sheet)) {
      // Most strokes change no button, and showing the screen anew would cost them a frame.
      const buttons = (): string => [this.canUndo, this.canRedo, this.isEmpty, this.full].join();
      const before = buttons();
      this.write(sheet, tool, at);
      this.stroke = sheet.open;
      if (buttons() !== before) this.desk.penChanged();
    }
  }

  move(to: Touchpoint): void {
    if (this.rubbedAt) this.rub(this.rubbedAt, to);
    const sheet = this.extendable();
    if (!sheet) return;
    const step = distance(sheet.last, to);
    const due = to.timeMs - (this.writtenMs ?? 0) >= MIN_STEP_MS;
    if (step >= (due ? MIN_STEP : FAST_STEP)) this.write(sheet, "next", to);
  }

  /** Lifts the pen. The stroke reaches `at`, if that is known. */
  up(at?: Touchpoint): void {
    const sheet = this.extendable();
    if (sheet && at && distance(sheet.last, at) >= MIN_STEP) {
      this.write(sheet, "next", { ...at, pressure: sheet.last.pressure });
    }
    this.stroke = null;
    this.rubbedAt = null;
    this.erased = [];
  }

  /** Takes back the stroke or the erasing under way, which turned out to be a palm's. */
  retract(): void {
    if (this.extendable()) this.undo();
    // The server's log may have replaced the strokes meanwhile.
    for (const stroke of this.erased) if (this.editable()?.strokes.includes(stroke)) this.undo();
    this.up();
  }

  private writable(): Sheet | null {
    return this.desk.mayDraw() ? this.desk.ownSheet() : null;
  }

  private editable(): Sheet | null {
    const sheet = this.writable();
    return sheet && sheet.editCount < MAX_EDITS ? sheet : null;
  }

  /** An edit, a pause, a new round or the server's log can each end the stroke under the pointer. */
  private extendable(): Sheet | null {
    const sheet = this.writable();
    if (!sheet || sheet.open !== this.stroke || sheet.pointCount >= MAX_POINTS) this.stroke = null;
    return this.stroke && sheet;
  }

  private write(sheet: Sheet, kind: Mark["kind"], at: Touchpoint): void {
    const { last } = sheet;
    const steady = kind === "next" && Math.abs(at.pressure - last.pressure) < PRESSURE_JITTER;
    const pressure = steady ? last.pressure : Math.round(at.pressure);
    const afterMs = sheet.pointCount ? at.timeMs - (this.writtenMs ?? at.timeMs) + this.owedMs : 0;
    sheet.append(encode({ kind, x: at.x, y: at.y, pressure, afterMs }, last));
    this.owedMs = kind === "next" ? afterMs - (sheet.last.atMs - last.atMs) : 0;
    this.writtenMs = at.timeMs;
    if (sheet.pointCount === MAX_POINTS) this.desk.penChanged();
  }

  private rub(from: Touchpoint, to: Touchpoint): void {
    this.rubbedAt = to;
    this.editable()?.strokes.forEach((stroke, index) => {
      if (stroke.visible && touches(stroke.points, from, to, ERASER_REACH[stroke.line])) {
        this.edit({ kind: "erase", stroke: index });
        this.erased.push(stroke);
      }
    });
  }

  private edit(edit: Edit): void {
    if (edit.kind !== "erase") this.erased = [];
    const sheet = this.editable();
    sheet?.append(encode(edit, sheet.last));
    this.desk.penChanged();
  }
}

function takesStroke(sheet: Sheet): boolean {
  return sheet.pointCount < MAX_POINTS && sheet.strokes.length < MAX_STROKES;
}
