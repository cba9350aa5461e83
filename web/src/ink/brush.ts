// The shape of a stroke. The curve around a point depends only on its near neighbours, so a stroke can
// be cut into pieces that join without a seam, and a finished piece never changes.
import { getStrokeOutlinePoints, getStrokePoints } from "perfect-freehand";
import { MAX_PRESSURE, type Spot } from "./codec";
import { between, distance, mix } from "./geometry";
import type { Point } from "./sheet";

const THINNING = 0.6;
const DOT_SCALE = 1.35;
// Lengths on the sheet.
const MAX_ROUNDING = 140;
const CURVE_STEP = 10;
const FAST_STEP = 110;
/** A point's weight is the mean over this many, so that the width never jumps. */
const WEIGHT_POINTS = 6;

export interface Piece {
  path: Path2D;
  box: { left: number; top: number; right: number; bottom: number };
}

/** From 0 to 1. Like a pencil's, the line grows with pressure and thins a little with speed. */
function weightAt(points: Point[], index: number): number {
  const recent = points.slice(Math.max(0, index - WEIGHT_POINTS), index + 1);
  const weights = recent.map((point, at) => {
    const speed = Math.min(1, distance(point, recent[at - 1] ?? point) / FAST_STEP);
    return (point.pressure / MAX_PRESSURE) * (1.05 - 0.45 * speed);
  });
  return Math.min(1, weights.reduce((sum, weight) => sum + weight) / weights.length);
}

function shareToward(point: Spot, neighbour: Spot): number {
  return Math.min(0.5, MAX_ROUNDING / distance(point, neighbour));
}

/** The curve past one of the first `count` points, from halfway before it to halfway after it. */
function bend(points: Point[], index: number, count: number): number[][] {
  const before = Math.max(0, index - 1);
  const after = Math.min(count - 1, index + 1);
  const [a, b, c] = [points[before], points[index], points[after]] as [Point, Point, Point];
  const weight = weightAt(points, index);
  const weightIn = mix(weightAt(points, before), weight, 0.5);
  const weightOut = mix(weight, weightAt(points, after), 0.5);
  const entry = between(b, a, shareToward(b, a));
  const exit = between(b, c, shareToward(b, c));
  const steps = Math.ceil((distance(entry, b) + distance(b, exit)) / CURVE_STEP) || 1;
  const spots = [between(a, b, 0.5)];
  for (let step = 0; step <= steps; step++) {
    const share = step / steps;
    spots.push(between(between(entry, b, share), between(b, exit, share), share));
  }
  spots.push(between(b, c, 0.5));
  return spots.map(({ x, y }, at) => [x, y, mix(weightIn, weightOut, at / (spots.length - 1))]);
}

/** Spots that nearly coincide have no direction, and would put a kink into the outline. */
function spaced(spine: number[][]): number[][] {
  let kept: Spot | null = null;
  return spine.filter(([x = 0, y = 0]) => {
    if (kept && distance(kept, { x, y }) < 1) return false;
    kept = { x, y };
    return true;
  });
}

/**
 * The ink around the points from `start` to before `end`, of a stroke that has `count` so far.
 * However light or fast the hand, the line is no thinner than `leastWidth`.
 */
export function shapePiece(
  points: Point[],
  [start, end]: [number, number],
  count: number,
  width: number,
  leastWidth = 0,
): Piece {
  const leastWeight = 0.5 - (1 - leastWidth / width) / (2 * THINNING);
  const spine = spaced(
    points.slice(start, end).flatMap((_, at) => bend(points, start + at, count)),
  ).map(([x = 0, y = 0, weight = 0]) => [x, y, Math.max(weight, leastWeight)]);
  const outline = getStrokeOutlinePoints(
    getStrokePoints(spine, { size: 0, streamline: 0, last: true }),
    {
      size: count === 1 ? width * DOT_SCALE : width,
      thinning: THINNING,
      smoothing: 0.1,
      simulatePressure: false,
    },
  );
  const path = new Path2D();
  for (const [x, y] of outline) path.lineTo(x, y);
  const xs = outline.map(([x]) => x);
  const ys = outline.map(([, y]) => y);
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { path, box: { left, top, right: Math.max(...xs), bottom: Math.max(...ys) } };
}
