import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import type { Session } from "../link/session";
import type { View } from "../protocol";
import { recall, remember } from "../storage";
import { CROSS, Icon } from "../ui/Icon";
import { type Happening, happenings, noticeOf, type Standing, standingOf } from "./happenings";
import "./happenings.css";

const SHOWN_MS = 6000;
const MOST_SHOWN = 3;

/** Calls `tell` with what each new view means for this player, until the returned function is called. */
function follow(session: Session, tell: (news: Happening[], view: View) => void): () => void {
  let known: View | null = null;
  let stored = "";
  const compare = (): void => {
    const { view } = session;
    if (!view || session.status === "closed") return;
    const key = `standing.${view.table.code}`;
    const now = standingOf(view, session.pending);
    if (view !== known) {
      const before = recall<Standing>(key);
      const noticed = known && known.table.notice?.id !== view.table.notice?.id;
      const own = before ? happenings(before, now, view) : [];
      known = view;
      tell(own.some(({ lasts }) => lasts) || !noticed ? own : [...noticeOf(view), ...own], view);
    }
    const text = JSON.stringify(now);
    if (text !== stored) remember(key, now);
    stored = text;
  };
  compare();
  return session.subscribe(compare);
}

function Line({ line, onGone }: { line: Happening; onGone: () => void }): JSX.Element {
  useEffect(() => {
    if (line.lasts) return;
    const timer = setTimeout(onGone, SHOWN_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <p class={line.lasts ? "happening lasting" : "happening"}>
      {line.text}
      {line.lasts && (
        <button
          type="button"
          class="button quiet"
          aria-label={t("common.dismiss")}
          onClick={onGone}
        >
          <Icon path={CROSS} />
        </button>
      )}
    </p>
  );
}

/** Tells the player what has happened to them, and who has come or gone. */
export function HappeningLines({ session }: { session: Session }): JSX.Element {
  const [lines, setLines] = useState<Happening[]>([]);
  useLayoutEffect(() => {
    let screen = "";
    return follow(session, (news, { table, you }) => {
      // What explained the last screen would only be in the way of the next.
      const now = [you.member, you.seat === null, table.phase === "play"].join();
      const outdated = now !== screen;
      screen = now;
      if (news.length === 0 && !outdated) return;
      const stays = (line: Happening): boolean =>
        !(outdated && line.lasts) && news.every(({ text }) => text !== line.text);
      setLines((shown) => [...shown.filter(stays), ...news].slice(-MOST_SHOWN));
    });
  }, [session]);
  return (
    <>
      {lines.map((line) => (
        <Line
          key={line}
          line={line}
          onGone={() => setLines((shown) => shown.filter((other) => other !== line))}
        />
      ))}
    </>
  );
}
