// When the reveal's show does what (R10). It depends only on who laid a card where, so every screen
// works out the same one, and scoring a round again does not shift it.
import type { Result } from "../protocol";

const DRAWING_MS = 2200;
const SECRET_MS = 1800;
const GUESS_MS = 2200;
/** A deep pile turns faster, or six players would watch for two minutes. */
const PILE_MS = 7000;
const LEFTOVERS_MS = 1800;
const BLACK_TOKENS_MS = 2200;
const BLACK_SHEEP_MS = 4500;

/** Long enough to watch a drawing being made, short enough to see it whole before its secret. */
export const REPLAY_MS = 1600;

export interface PileBeat {
  kind: "drawing" | "secret" | "guess" | "leftovers";
  /** Index into the result's piles. */
  pile: number;
  /** How many of its guess cards lie face up. */
  turned: number;
}

export type Beat = PileBeat | { kind: "blackTokens" } | { kind: "blackSheep" };

function* timeline(result: Result): Generator<[Beat, number]> {
  for (const [pile, { guesses }] of result.piles.entries()) {
    yield [{ kind: "drawing", pile, turned: 0 }, DRAWING_MS];
    yield [{ kind: "secret", pile, turned: 0 }, SECRET_MS];
    for (const index of guesses.keys())
      yield [
        { kind: "guess", pile, turned: index + 1 },
        Math.min(GUESS_MS, PILE_MS / guesses.length),
      ];
    yield [{ kind: "leftovers", pile, turned: guesses.length }, LEFTOVERS_MS];
  }
  yield [{ kind: "blackTokens" }, BLACK_TOKENS_MS];
  yield [{ kind: "blackSheep" }, BLACK_SHEEP_MS];
}

/** What is on stage `elapsedMs` after the result was sent; null once the show is over. */
export function beatAt(result: Result, elapsedMs: number): Beat | null {
  if (result.skipped) return null;
  let leftMs = result.sinceMs + elapsedMs;
  for (const [beat, lengthMs] of timeline(result)) {
    leftMs -= lengthMs;
    if (leftMs < 0) return beat;
  }
  return null;
}
