import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import type { Session } from "../link/session";
import type { View } from "../protocol";
import { recall, remember } from "../storage";
import { CROSS, Icon } from "../ui/Icon";
import { useNoticed } from "../ui/useNoticed";
import {
  type Happening,
  happenings,
  merged,
  noticeOf,
  type Standing,
  standingOf,
} from "./happenings";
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
      tell(
        own.some(({ lasts, kind }) => lasts && !kind) || !noticed
          ? own
          : [...noticeOf(view), ...own],
        view,
      );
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
  const noticed = useNoticed();
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: a line that does not go by itself has a button
    <p
      class={line.lasts ? "happening lasting" : "happening"}
      data-kind={line.kind}
      data-noticed={noticed}
      onClick={onGone}
    >
      {line.text}
      {line.lasts && (
        <button type="button" class="button quiet" aria-label={t("common.dismiss")}>
          <Icon path={CROSS} />
        </button>
      )}
    </p>
  );
}

/** Tells the player what has happened to them, and who has come or gone. */
export function HappeningLines({
  session,
  inDialog,
}: {
  session: Session;
  inDialog: boolean;
}): JSX.Element {
  const [lines, setLines] = useState<Happening[]>([]);
  if (!inDialog && lines.some(({ kind }) => kind === "begun"))
    setLines(lines.filter(({ kind }) => kind !== "begun"));
  useLayoutEffect(() => {
    let screen = "";
    return follow(session, (news, view) => {
      const { table, you } = view;
      const standing = standingOf(view, []);
      // What explained the last screen would only be in the way of the next.
      const now = [you.member, you.seat === null, table.phase === "play"].join();
      const outdated = now !== screen;
      screen = now;
      const stays = (line: Happening): boolean =>
        !(outdated && line.lasts) && (line.holds?.(standing) ?? true);
      setLines((shown) =>
        news.length === 0 && shown.every(stays)
          ? shown
          : merged(shown.filter(stays), news).slice(-MOST_SHOWN),
      );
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
