// Puts a sheet on a canvas at a cost per frame that does not grow with the ink. Finished pieces of
// strokes are baked into a second canvas; only the tip of the last stroke is shaped anew.
import { type Piece, shapePiece } from "./brush";
import { SHEET_SIZE } from "./codec";
import type { Sheet, Stroke } from "./sheet";

const PIECE_POINTS = 8;
const WIDTH = { thin: 19, thick: 54 };
const MIN_WIDTH_CSS_PX = { thin: 2, thick: 3.4 };

type Context = CanvasRenderingContext2D;

export class Painter {
  private readonly screen: Context;
  private readonly baked = document.createElement("canvas").getContext("2d") as Context;
  private sizeCssPx = 0;
  /** Kept so that an undo or an erasure need not shape the other strokes again. */
  private pieces = new WeakMap<Stroke, Piece[]>();
  /** What is baked: these strokes after so many edits, up to this point of this stroke. */
  private strokes: Stroke[] = [];
  private editCount = 0;
  private nextStroke = 0;
  private nextPoint = 0;
  private tip: Piece | null = null;

  constructor(
    canvas: HTMLCanvasElement,
    private readonly sheet: Sheet,
    private readonly colour: string,
  ) {
    this.screen = canvas.getContext("2d") as Context;
  }

  resize(sizeCssPx: number, sizePx: number): void {
    this.sizeCssPx = sizeCssPx;
    for (const context of [this.screen, this.baked]) {
      context.canvas.width = sizePx;
      context.canvas.height = sizePx;
      context.fillStyle = this.colour;
    }
    this.pieces = new WeakMap();
    this.wipe();
  }

  /** Shows the sheet's first `pointCount` points. The count may only fall with a new log. */
  paint(pointCount: number): void {
    if (this.sizeCssPx === 0) return;
    const { strokes, editCount } = this.sheet;
    if (strokes !== this.strokes || editCount !== this.editCount) this.wipe();
    if (this.tip) this.restore(this.tip);
    this.tip = null;
    for (const stroke of strokes.slice(this.nextStroke)) {
      const reached = pointCount - stroke.firstPoint;
      if (reached <= 0) break;
      const finished = reached > stroke.points.length;
      if (stroke.visible) this.advance(stroke, Math.min(reached, stroke.points.length), finished);
      if (!finished) break;
      this.nextStroke++;
      this.nextPoint = 0;
    }
  }

  /** Hands back the baked canvas's memory at once: phones allow a page little of it. */
  release(): void {
    this.baked.canvas.width = 0;
  }

  private wipe(): void {
    const { width } = this.screen.canvas;
    for (const context of [this.screen, this.baked]) context.clearRect(0, 0, width, width);
    this.strokes = this.sheet.strokes;
    this.editCount = this.sheet.editCount;
    this.nextStroke = 0;
    this.nextPoint = 0;
    this.tip = null;
  }

  private advance(stroke: Stroke, count: number, finished: boolean): void {
    const pieces = this.pieces.get(stroke) ?? [];
    this.pieces.set(stroke, pieces);
    while (this.nextPoint + (finished ? 0 : PIECE_POINTS) < count) {
      const index = this.nextPoint / PIECE_POINTS;
      pieces[index] ??= this.shape(stroke, count);
      fill(this.baked, pieces[index]);
      fill(this.screen, pieces[index]);
      this.nextPoint += PIECE_POINTS;
    }
    if (finished) return;
    this.tip = this.shape(stroke, count);
    fill(this.screen, this.tip);
  }

  private shape({ line, points }: Stroke, count: number): Piece {
    const least = (MIN_WIDTH_CSS_PX[line] * SHEET_SIZE) / this.sizeCssPx;
    const end = Math.min(count, this.nextPoint + PIECE_POINTS);
    return shapePiece(points, [this.nextPoint, end], count, Math.max(WIDTH[line], least), least);
  }

  private restore({ box }: Piece): void {
    const { width } = this.screen.canvas;
    const toPixel = (at: number, margin: number): number =>
      Math.max(0, Math.min(width, Math.round((at * width) / SHEET_SIZE) + margin));
    const [x, y] = [toPixel(box.left, -2), toPixel(box.top, -2)];
    const area = [x, y, toPixel(box.right, 2) - x, toPixel(box.bottom, 2) - y] as const;
    this.screen.clearRect(...area);
    this.screen.drawImage(this.baked.canvas, ...area, ...area);
  }
}

function fill(context: Context, { path }: Piece): void {
  const scale = context.canvas.width / SHEET_SIZE;
  context.scale(scale, scale);
  context.fill(path);
  context.resetTransform();
}
