import { useEffect } from "preact/hooks";
import { type Cue, cue } from "../feel/sound";
import { useRoomElapsed } from "../link/hooks";
import type { Session } from "../link/session";
import type { Result } from "../protocol";
import { type Beat, beatAt } from "./timeline";

function cueOf(result: Result, beat: Beat, gentle: boolean): Cue | undefined {
  if (beat.kind === "mixUp") return gentle ? "flip" : "wrong";
  if (beat.kind === "blackSheep") return result.blackSheep === null ? "star" : "sheep";
  if (beat.kind !== "answer") return undefined;
  const isGuessed = result.piles[beat.pile]?.guesses.some(({ verdict }) => verdict === "right");
  return isGuessed ? "right" : "flip";
}

/** What is on stage now, or null after the show. Each beat sounds as it begins. */
export function useBeat(session: Session, result: Result): Beat | null {
  const short = session.view?.table.settings.shortShow ?? false;
  const beat = beatAt(result, short, useRoomElapsed(session, 50));
  useEffect(() => {
    const name = beat && cueOf(result, beat, session.view?.table.settings.gentle ?? false);
    if (name) cue(name);
  }, [JSON.stringify(beat)]);
  return beat;
}
