import { useEffect } from "preact/hooks";
import type { Session } from "../link/session";
import type { View } from "../protocol";
import { drawerOf } from "../table/screen";
import { keepAwake } from "./awake";
import { type Cue, cue, wakeAudio } from "./sound";

const GESTURES = ["click", "keyup"];
export const PHASE_CUES: Record<string, Cue> = { play: "start", result: "reveal", over: "win" };

/** The guesses on one's own pile; without a seat, those on all piles. */
function guessCount({ table, you }: View): number {
  const seats = table.seats.filter(
    (_, seat) => you.seat === null || drawerOf(table, seat) === you.seat,
  );
  return seats.flatMap((seat) => seat?.pile ?? []).length;
}

function tokenCount({ table }: View): number {
  return table.seats.filter((seat) => seat?.black).length;
}

function cueBetween(before: View, now: View): Cue | undefined {
  // A desk is silent, since the wall is often another window of the same laptop, and has its own sounds.
  if (now.you.seat === null && now.overview) return undefined;
  if (now.table.phase !== before.table.phase) return PHASE_CUES[now.table.phase];
  if (now.table.phase !== "play") return undefined;
  if (tokenCount(now) > tokenCount(before)) return "token";
  return guessCount(now) > guessCount(before) ? "guess" : undefined;
}

function soundChanges(session: Session): () => void {
  let before = session.view;
  return session.subscribe(() => {
    const name = before && session.view && cueBetween(before, session.view);
    before = session.view;
    if (name) cue(name);
  });
}

/** Sounds and buzzes for what happens at the table, and a screen that stays on until the page ends. */
export function useFeel(session: Session): void {
  useEffect(() => soundChanges(session), [session]);
  useEffect(() => {
    for (const type of GESTURES) addEventListener(type, wakeAudio);
    keepAwake();
  }, []);
}
