import { useEffect } from "preact/hooks";
import type { Session } from "../link/session";
import type { View } from "../protocol";
import { keepAwake } from "./awake";
import { type Cue, cue, wakeAudio } from "./sound";

const GESTURES = ["click", "keyup"];
const PHASE_CUES: Record<string, Cue> = { play: "start", result: "reveal", over: "win" };

/** The guesses on one's own pile; without a seat, those on all piles. */
function guessCount({ table, you }: View): number {
  const seats = you.seat === null ? table.seats : [table.seats[you.seat]];
  return seats.flatMap((seat) => seat?.pile ?? []).length;
}

function tokenCount({ table }: View): number {
  return table.seats.filter((seat) => seat?.black).length;
}

function cueBetween(before: View, now: View): Cue | undefined {
  // Whoever looks at all tables has no reason to hear the first.
  if (now.table.settings.tables && now.you.seat === null && now.overview) {
    const { phase } = now.overview;
    return before.overview && before.overview.phase !== phase ? PHASE_CUES[phase] : undefined;
  }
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
