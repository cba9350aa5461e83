// The room is heard as a whole: its phases, and now and then an arrival or a finished table.
import { useEffect, useRef } from "preact/hooks";
import { type Cue, cue } from "../feel/sound";
import { PHASE_CUES } from "../feel/useFeel";
import type { Overview } from "../protocol";

const QUIET_MS = 2000;

function finishedTables({ tables }: Overview): number {
  return tables.filter(({ phase }) => phase === "result").length;
}

function newsBetween(before: Overview, now: Overview): Cue | undefined {
  if (now.phase === "lobby" && now.people.length > before.people.length) return "guess";
  return finishedTables(now) > finishedTables(before) ? "star" : undefined;
}

export function useSounds(overview: Overview): void {
  const heard = useRef({ overview, atMs: -Infinity }).current;
  useEffect(() => {
    const before = heard.overview;
    heard.overview = overview;
    const name =
      overview.phase === before.phase
        ? performance.now() - heard.atMs > QUIET_MS && newsBetween(before, overview)
        : PHASE_CUES[overview.phase];
    if (!name) return;
    heard.atMs = performance.now();
    cue(name);
  }, [overview]);
}
