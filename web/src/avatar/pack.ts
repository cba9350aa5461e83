// Keeps an avatar within what the server takes.
import { encode, NO_PRESSURE, type Sample } from "../ink/codec";
import { distance } from "../ink/geometry";
import { Pen, type Tool, type Touchpoint } from "../ink/pen";
import type { Sheet } from "../ink/sheet";

const MOST_BYTES = 4096;
/** Room for the points that are under way when the limit is reached. */
const SPARE_BYTES = 32;
/** Finer steps cannot be seen in an avatar. */
const MIN_STEP = 20;

/** The log of what is visible: no erased strokes, no edits, no pressure and no pauses. */
export function pack(sheet: Sheet): number[] {
  const log: number[] = [];
  let last: Sample = { x: 0, y: 0, pressure: NO_PRESSURE };
  for (const { line, points } of sheet.strokes.filter(({ visible }) => visible)) {
    points.forEach((point, index) => {
      if (index > 0 && index < points.length - 1 && distance(last, point) < MIN_STEP) return;
      const sample = { x: point.x, y: point.y, pressure: NO_PRESSURE };
      log.push(...encode({ ...sample, kind: index ? "next" : line, afterMs: 8 }, last));
      last = sample;
    });
  }
  return log;
}

export function inkOf(sheet: Sheet): string {
  return btoa(String.fromCharCode(...pack(sheet)));
}

/** A pen that runs dry at the limit, and writes again once something is rubbed out. */
export class AvatarPen extends Pen {
  constructor(
    private readonly paper: Sheet,
    penChanged: () => void,
  ) {
    super({ ownSheet: () => paper, mayDraw: () => true, penChanged });
  }

  get dry(): boolean {
    return pack(this.paper).length > MOST_BYTES - SPARE_BYTES;
  }

  override down(at: Touchpoint, tool: Tool = this.tool): void {
    if (tool === "eraser" || !this.dry) super.down(at, tool);
  }

  override move(to: Touchpoint): void {
    super.move(to);
    if (!this.erasing && this.dry) this.up();
  }
}
