import type { Spot } from "./codec";

export function distance(a: Spot, b: Spot): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

export function mix(a: number, b: number, share: number): number {
  return a + (b - a) * share;
}

export function between(a: Spot, b: Spot, share: number): Spot {
  return { x: mix(a.x, b.x, share), y: mix(a.y, b.y, share) };
}

function distanceToSegment(spot: Spot, a: Spot, b: Spot): number {
  const along = (spot.x - a.x) * (b.x - a.x) + (spot.y - a.y) * (b.y - a.y);
  const share = along / (distance(a, b) ** 2 || 1);
  return distance(spot, between(a, b, Math.max(0, Math.min(1, share))));
}

function side(spot: Spot, a: Spot, b: Spot): number {
  return Math.sign((b.x - a.x) * (spot.y - a.y) - (b.y - a.y) * (spot.x - a.x));
}

/** Whether a move from `from` to `to` crosses the line through `points`, or comes within `reach`. */
export function touches(points: Spot[], from: Spot, to: Spot, reach: number): boolean {
  return points.some((b, index) => {
    const a = points[index - 1] ?? b;
    if (distanceToSegment(to, a, b) <= reach || distanceToSegment(b, from, to) <= reach)
      return true;
    return side(from, a, b) * side(to, a, b) < 0 && side(a, from, to) * side(b, from, to) < 0;
  });
}
