import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { Cast } from "../avatar/Cast";
import { useOwnAvatar } from "../avatar/own";
import { Desk, isAtDesk } from "../desk/Desk";
import { useHostLink } from "../desk/host-link";
import { useFeel } from "../feel/useFeel";
import { useRecentGame } from "../gallery/recent";
import { SafetyStrip } from "../hosting/Hosting";
import { safeguardsOn, useRememberedSafeguards } from "../hosting/safety";
import { language, t } from "../i18n";
import { useSharedLanguage } from "../language/shared";
import { lazy } from "../lazy";
import { Variant } from "../learn/variant";
import { useSession } from "../link/hooks";
import { openSession } from "../link/session";
import { Guest } from "../lobby/Guest";
import { Join } from "../lobby/Join";
import { Lobby } from "../lobby/Lobby";
import { useQuickGame } from "../start/quick";
import { Message } from "../ui/Message";
import { Dialogs } from "./Dialogs";
import { CodeHidden, realCode, useAddress } from "./hidden-code";
import { MenuButton } from "./MenuButton";
import { Paused } from "./Paused";
import { useParting } from "./parting";
import { SeatRequest } from "./Reclaim";
import { isHost, type ScreenProps } from "./screen";
import { Toasts } from "./Toasts";
import { EndGame, hasTooFew, tooFewHelp } from "./TooFew";
import { Unconnected } from "./Unconnected";

const Round = lazy(() => import("../play/Round"));
const Result = lazy(() => import("../result/Result"));
const Waiting = lazy(() => import("./Waiting"));
const Parted = lazy(() => import("./Parted"));

function Screen(props: ScreenProps): JSX.Element {
  const { table, you } = props.view;
  // No screen carries its state into another round.
  const key = `${table.game}.${table.round}`;
  if (you.member === null) return <Join {...props} />;
  if (you.waiting || you.reclaim?.applicant) return <Waiting {...props} />;
  if (isAtDesk(props.view)) return <Desk {...props} />;
  if (table.result || table.phase === "over") return <Result key={key} {...props} />;
  if (table.phase === "lobby" && (you.plays || you.seat !== null)) return <Lobby {...props} />;
  if (you.seat === null) return <Guest key={key} {...props} />;
  if (table.phase === "play" || !hasTooFew(table)) return <Round key={key} {...props} />;
  const help = table.settings.tables ? t("hosting.tooFew") : tooFewHelp(table);
  return (
    <Message mood="sheepish" title={t("few.title")} text={help} corner={<MenuButton />}>
      <EndGame {...props} />
    </Message>
  );
}

/** A new screen takes the focused button with it; its heading tells a screen reader where it is. */
function useHeadingFocus(screen: string): void {
  useEffect(() => {
    const heading = document.querySelector<HTMLElement>("h1:not(.covered *)");
    if (!heading || document.activeElement !== document.body) return;
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
  }, [screen]);
}

export function Room(props: { code: string }): JSX.Element {
  const code = useMemo(() => realCode(props.code), [props.code]);
  const session = useMemo(() => openSession(code, language()), [code]);
  useSession(session);
  useSharedLanguage(session);
  const { view } = session;
  const beingLaid = useQuickGame(session);
  const takingHost = useHostLink(session);
  const parting = useParting(session, code);
  useRememberedSafeguards(session);
  useFeel(session);
  useOwnAvatar(session);
  useRecentGame(view);
  // Well before they are needed, so that a round and its reveal start at once on any line.
  const joined = Boolean(view?.you.member);
  useEffect(
    () => void (joined && Round.prefetch().then(Result.prefetch).then(SeatRequest.prefetch)),
    [joined],
  );
  useAddress(code, view?.table.codeHidden);
  useHeadingFocus(
    [
      view?.table.phase,
      view?.table.paused,
      view?.you.seat,
      session.closedReason,
      beingLaid,
      !parting,
    ].join(),
  );
  if (!view || beingLaid || takingHost || session.status === "closed")
    return <Unconnected session={session} code={code} />;
  if (parting) return <Parted {...parting} />;
  const { table, you } = view;
  const takesPart = joined && !you.reclaim?.applicant && !you.waiting && !isAtDesk(view);
  const paused = table.paused && takesPart;
  const guarded = takesPart && isHost(view) && safeguardsOn(table).length > 0;
  return (
    <CodeHidden.Provider value={table.codeHidden}>
      <Variant.Provider value={table.settings}>
        <Cast session={session} view={view}>
          <Dialogs session={session} view={view}>
            <div class={paused ? "covered" : undefined}>
              {guarded && <SafetyStrip table={table} />}
              <Screen session={session} view={view} />
            </div>
            {paused && <Paused session={session} view={view} />}
            <Toasts session={session} view={view} />
          </Dialogs>
        </Cast>
      </Variant.Provider>
    </CodeHidden.Provider>
  );
}
