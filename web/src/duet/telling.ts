// The reveal for two turns its four drawings over one by one, and then adds the time left.
import { useEffect } from "preact/hooks";
import { type Cue, cue } from "../feel/sound";
import { useRoomElapsed } from "../link/hooks";
import type { Pile, Result } from "../protocol";
import { sum } from "../result/words";
import type { ScreenProps } from "../table/screen";

const BEAT_MS = 1600;
const SHORT_BEAT_MS = 800;

export interface Telling {
  /** Those whose answers are out. */
  told: Pile[];
  isOver: boolean;
}

export function starsOn(piles: Pile[]): number {
  return sum(piles.flatMap(({ guesses }) => guesses.map(({ stars }) => stars)));
}

function cueOf(result: Result, { told, isOver }: Telling): Cue | undefined {
  if (isOver) return result.timeStars ? "star" : undefined;
  if (told.length === 0) return undefined;
  return starsOn(told.slice(-1)) > 0 ? "right" : "flip";
}

/** How far the reveal has come, which is the same on every screen. Each beat sounds as it begins. */
export function useTelling({ session, view: { table } }: ScreenProps, result: Result): Telling {
  const sinceMs = result.sinceMs + useRoomElapsed(session, 100);
  const last = result.piles.length + 1;
  const beatMs = table.settings.shortShow ? SHORT_BEAT_MS : BEAT_MS;
  const beat = result.skipped ? last : Math.min(last, Math.floor(sinceMs / beatMs));
  const telling = { told: result.piles.slice(0, beat), isOver: beat === last };
  useEffect(() => {
    const name = cueOf(result, telling);
    if (name) cue(name);
  }, [beat]);
  return telling;
}
