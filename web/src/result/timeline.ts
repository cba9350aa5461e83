// When the reveal's show does what. Every screen works out the same one from the result. For each
// drawing the wrong guesses come first, one by one, and then the answer with all who had it right.
import type { Overview, Result } from "../protocol";
import { hitsOn, mixUpsOf } from "./mixups";

interface Pace {
  drawingMs: number;
  mixUpMs: number;
  answerMs: number;
  /** A lucky hit is one more thing to read. */
  luckyMs: number;
  suspenseMs: number;
  sheepMs: number;
  /** A show that would be longer hurries through its drawings, but never through the sheep. */
  mostMs: number;
}

const FULL: Pace = {
  drawingMs: 1500,
  mixUpMs: 2200,
  answerMs: 2400,
  luckyMs: 1500,
  suspenseMs: 1800,
  sheepMs: 3700,
  mostMs: 45_000,
};

/** Each drawing appears with all its guesses at once. */
const SHORT: Pace = {
  drawingMs: 0,
  mixUpMs: 0,
  answerMs: 2600,
  luckyMs: 0,
  suspenseMs: 0,
  sheepMs: 2800,
  mostMs: 20_000,
};

/** Long enough to watch a drawing being made, short enough to see it whole before the first guess. */
export const REPLAY_MS = 900;

export interface PileBeat {
  kind: "drawing" | "mixUp" | "answer";
  /** Index into the result's piles. */
  pile: number;
  /** How many of its mix-ups have been told. */
  told: number;
}

export type Beat = PileBeat | { kind: "suspense" } | { kind: "blackSheep" };

/** @param turns how many beats the mix-ups of one drawing may take */
function* pileBeats(result: Result, pace: Pace, turns: number): Generator<[Beat, number]> {
  for (const [index, pile] of result.piles.entries()) {
    const count = mixUpsOf(pile).length;
    const lucky = hitsOn(pile).some(({ letter }) => letter !== undefined && letter !== pile.letter);
    yield [{ kind: "drawing", pile: index, told: 0 }, pace.drawingMs];
    const beats = Math.min(count, turns);
    for (let beat = 1; beat <= beats; beat++)
      yield [{ kind: "mixUp", pile: index, told: Math.ceil((count * beat) / beats) }, pace.mixUpMs];
    yield [
      { kind: "answer", pile: index, told: count },
      pace.answerMs + (lucky ? pace.luckyMs : 0),
    ];
  }
}

/** Any faster could not be read, so several mix-ups then share a beat. */
const LEAST_HASTE = 0.75;

export function timeline(
  result: Result,
  short: boolean,
  turns = result.piles.length,
): [Beat, number][] {
  const pace = short ? SHORT : FULL;
  const beats = [...pileBeats(result, pace, turns)];
  const wantedMs = beats.reduce((total, [, lengthMs]) => total + lengthMs, 0);
  const haste = Math.min(1, (pace.mostMs - pace.suspenseMs - pace.sheepMs) / wantedMs);
  if (haste < LEAST_HASTE && turns > 1) return timeline(result, short, turns - 1);
  return [
    ...beats.map(([beat, lengthMs]): [Beat, number] => [beat, Math.floor(lengthMs * haste)]),
    [{ kind: "suspense" }, pace.suspenseMs],
    [{ kind: "blackSheep" }, pace.sheepMs],
  ];
}

/** What is on stage `elapsedMs` after the result was sent; null once the show is over. */
export function beatAt(result: Result, short: boolean, elapsedMs: number): Beat | null {
  if (result.skipped) return null;
  let leftMs = result.sinceMs + elapsedMs;
  for (const [beat, lengthMs] of timeline(result, short)) {
    leftMs -= lengthMs;
    if (leftMs < 0) return beat;
  }
  return null;
}

/** For each table, whether its show is surely over. An overview has too little to work out its length. */
export function showsOver({ tables }: Overview, short: boolean, elapsedMs: number): boolean[] {
  const { mostMs } = short ? SHORT : FULL;
  return tables.map(({ sinceMs, skipped }) => Boolean(skipped) || sinceMs + elapsedMs >= mostMs);
}
