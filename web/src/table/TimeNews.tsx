// The host's changes to the time limit. They show only as a clock that is not where it should be.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Key, t } from "../i18n";
import type { Table } from "../protocol";
import type { ScreenProps } from "./screen";

const SHOWN_MS = 3000;
const LAST_CALL_MS = 10_000;
/** Half of what the host adds at a time. A slow line is seldom off by more. */
const LEAST_ADDED_MS = 15_000;
const LEAST_CUT_MS = 2000;

function changeBetween(before: Table, now: Table, elapsedMs: number): Key | null {
  if (now.step !== before.step || now.timeLeftMs === null) return null;
  const ranMs = before.paused ? 0 : elapsedMs * before.clockRate;
  const gainedMs = now.timeLeftMs - ((before.timeLeftMs ?? Infinity) - ranMs);
  if (gainedMs > LEAST_ADDED_MS) return "crowd.moreTime";
  return gainedMs < -LEAST_CUT_MS && now.timeLeftMs <= LAST_CALL_MS ? "crowd.lastCall" : null;
}

export function Page({ session }: ScreenProps): JSX.Element | null {
  const [news, setNews] = useState<{ key: Key } | null>(null);
  useEffect(() => {
    let { view, viewAtMs } = session;
    return session.subscribe(() => {
      const key =
        view &&
        session.view &&
        changeBetween(view.table, session.view.table, session.viewAtMs - viewAtMs);
      if (key) setNews({ key });
      // Across a break, a pause that was missed would pass for more time.
      view = session.status === "online" ? session.view : null;
      viewAtMs = session.viewAtMs;
    });
  }, [session]);
  useEffect(() => {
    const timer = setTimeout(() => setNews(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [news]);
  return news && <p class="happening">{t(news.key)}</p>;
}
