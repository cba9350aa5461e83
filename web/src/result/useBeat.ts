import { useEffect } from "preact/hooks";
import { type Cue, cue } from "../feel/sound";
import { useRoomElapsed } from "../link/hooks";
import type { Session } from "../link/session";
import type { Result } from "../protocol";
import { type Beat, beatAt } from "./timeline";

const VERDICT_CUES = { right: "right", wrong: "wrong", returned: "flip" } as const;

function cueOf(result: Result, beat: Beat): Cue | undefined {
  if (beat.kind === "secret") return "flip";
  if (beat.kind === "blackSheep") return result.blackSheep === null ? "star" : "sheep";
  if (beat.kind !== "guess") return undefined;
  const guess = result.piles[beat.pile]?.guesses[beat.turned - 1];
  return guess && VERDICT_CUES[guess.verdict];
}

/** What is on stage now, or null after the show. Each beat sounds as it begins. */
export function useBeat(session: Session, result: Result): Beat | null {
  const beat = beatAt(result, useRoomElapsed(session, 50));
  useEffect(() => {
    const name = beat && cueOf(result, beat);
    if (name) cue(name);
  }, [JSON.stringify(beat)]);
  return beat;
}
