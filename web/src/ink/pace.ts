// How many of a sheet's points are on show at a given moment.
import type { Sheet } from "./sheet";

export type Pace = (nowMs: number) => number;

/** A little longer than the gap between batches, so that the line does not stall between them. */
const PLAY_OUT_MS = 120;
/** The same for a desk or wall, whose batches come every 250 ms. */
export const OVERVIEW_PLAY_OUT_MS = 330;
const REPLAY_MAX_PAUSE_MS = 120;

export function atOnce(sheet: Sheet): Pace {
  return () => sheet.pointCount;
}

/** What is there shows at once, and each later batch is spread over the time until the next. */
export function live(sheet: Sheet, playOutMs = PLAY_OUT_MS): Pace {
  let { strokes, pointCount: from, pointCount: to } = sheet;
  let sinceMs = 0;
  const position = (nowMs: number): number =>
    from + (to - from) * Math.min(1, (nowMs - sinceMs) / playOutMs);
  return (nowMs) => {
    if (sheet.strokes !== strokes || sheet.pointCount !== to) {
      from = sheet.strokes === strokes ? position(nowMs) : sheet.pointCount;
      ({ strokes, pointCount: to } = sheet);
      sinceMs = nowMs;
    }
    return Math.ceil(position(nowMs));
  };
}

/** The visible strokes in the drawer's rhythm, without long pauses, sped up to fit `withinMs`. */
export function replay(sheet: Sheet, withinMs: number, pauseMaxMs = REPLAY_MAX_PAUSE_MS): Pace {
  const { strokes } = sheet;
  const cues: { dueMs: number; count: number }[] = [];
  let totalMs = 0;
  let lastMs = 0;
  for (const { points, firstPoint } of strokes.filter((stroke) => stroke.visible)) {
    points.forEach(({ atMs }, index) => {
      totalMs += Math.min(pauseMaxMs, atMs - lastMs);
      lastMs = atMs;
      cues.push({ dueMs: totalMs, count: firstPoint + index });
    });
  }
  const lengthMs = Math.min(totalMs, withinMs);
  let startMs: number | undefined;
  let next = 0;
  return (nowMs) => {
    startMs ??= nowMs;
    if (nowMs - startMs >= lengthMs || sheet.strokes !== strokes) return sheet.pointCount;
    const playedMs = ((nowMs - startMs) * totalMs) / lengthMs;
    while ((cues[next]?.dueMs ?? Infinity) <= playedMs) next++;
    return cues[next]?.count ?? sheet.pointCount;
  };
}
