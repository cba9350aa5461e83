// Who may need the host's help during play.
import { useEffect, useState } from "preact/hooks";
import { type Drawer, drawersIn, sheetOf } from "../hosting/people";
import type { DeskProps } from "./desk-props";

const NO_INK_AFTER_MS = 20_000;
const TICK_MS = 1000;

export interface Stuck {
  person: Drawer;
  why: "away" | "noInk" | "last";
}

/** How long play has run at least. A desk that comes late reads it off the time limit. */
function usePlayedMs({ view: { table }, overview }: DeskProps): number {
  const [watchedMs, setWatchedMs] = useState(0);
  const rate = table.paused ? 0 : table.clockRate;
  useEffect(() => {
    const timer = setInterval(() => setWatchedMs((ms) => ms + TICK_MS * rate), TICK_MS);
    return () => clearInterval(timer);
  }, [rate]);
  const usedMs = table.settings.timeLimitS * 1000 - (overview.timeLeftMs ?? Infinity);
  // Before the first tick, the ink may still be on its way here.
  return watchedMs && Math.max(watchedMs, usedMs);
}

export function useStuck(props: DeskProps): Stuck[] {
  const { view, overview } = props;
  const inkIsDue = usePlayedMs(props) >= NO_INK_AFTER_MS && !view.table.settings.paper;
  const busy = drawersIn(view).filter(
    ({ finished, gone, table }) => !finished && !gone && overview.tables[table]?.phase === "play",
  );
  const whyOf = (person: Drawer): Stuck["why"] | false => {
    if (person.away) return "away";
    if (inkIsDue && !person.frozen && sheetOf(props, person).isEmpty) return "noInk";
    return busy.every((other) => other === person || other.table !== person.table) && "last";
  };
  return busy
    .sort((a, b) => a.table - b.table)
    .flatMap((person) => {
      const why = !person.bot && whyOf(person);
      return why ? [{ person, why }] : [];
    });
}
