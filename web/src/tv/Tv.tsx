// The screen that the whole room looks at. It stays a visitor, so the server tells it no secret.

import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Cast } from "../avatar/Cast";
import { DuetTv } from "../duet/Tv";
import { isMuted } from "../feel/sound";
import { useFeel } from "../feel/useFeel";
import { language, t } from "../i18n";
import { useSharedLanguage } from "../language/shared";
import { lazy } from "../lazy";
import { useSession } from "../link/hooks";
import { openSession } from "../link/session";
import { makeToken } from "../link/token";
import { reloadOnceOnline } from "../reload";
import { SiteLinks } from "../site/SiteLinks";
import { recall, remember } from "../storage";
import { realCode, useAddress } from "../table/hidden-code";
import type { ScreenProps } from "../table/screen";
import { Unconnected } from "../table/Unconnected";
import { Sheep } from "../ui/Sheep";
import { Arrivals } from "./Arrivals";
import { Podium } from "./Podium";
import { Reactions } from "./Reactions";
import { Reveal } from "./Reveal";
import { Play, Preview } from "./Round";
import { TvLanguages } from "./TvLanguages";

export { default as styleSheet } from "./tv.css?lazy";

const Wall = lazy(() => import("../wall/Wall"), MissingWall);

/** Nobody is there to press a button. */
function MissingWall(): JSX.Element {
  useEffect(reloadOnceOnline, []);
  return <Curtain reason={t("link.reconnecting")} />;
}

function Curtain({ reason }: { reason: string }): JSX.Element {
  return (
    <div class="tv-curtain" role="status">
      <Sheep mood="asleep" />
      <h2>{t("tv.paused")}</h2>
      <p>{reason}</p>
    </div>
  );
}

function OneTable(props: ScreenProps): JSX.Element {
  const { phase, result, settings } = props.view.table;
  if (result && settings.duet) return <DuetTv {...props} result={result} />;
  if (result) return <Reveal {...props} result={result} />;
  if (phase === "lobby") return <Arrivals {...props} />;
  if (phase === "over") return <Podium {...props} />;
  return phase === "play" ? <Play {...props} /> : <Preview {...props} />;
}

function interruption({ session, view }: ScreenProps): string | null {
  if (session.status !== "online") return t("link.reconnecting");
  if (session.stalledAtMs !== null) return t("link.stalled");
  return view.table.paused ? t("error.paused") : null;
}

/** Browsers keep a page silent until it has been touched. */
function SoundNote(): JSX.Element | null {
  const [touched, setTouched] = useState(isMuted);
  useEffect(() => addEventListener("click", () => setTouched(true), { once: true }), []);
  return touched ? null : <p class="hint tv-sound">{t("tv.sound")}</p>;
}

export function Page(props: { code: string }): JSX.Element {
  const code = useMemo(() => realCode(props.code), [props.code]);
  // The stored token would take the seat of whoever plays in another tab of this browser.
  const session = useMemo(() => openSession(code, language(), makeToken()), [code]);
  useSession(session);
  useFeel(session);
  const [chosen, setChosen] = useState(recall<string>("secondLanguage") ?? "");
  const second = chosen in LANGUAGES && chosen !== language() ? chosen : "";
  const chooseSecond = (code: string): void => {
    remember("secondLanguage", code);
    setChosen(code);
  };
  useSharedLanguage(session, second || undefined);
  const { view } = session;
  useAddress(code, view?.table.codeHidden, "/tv");
  if (!view || session.status === "closed") return <Unconnected session={session} code={code} />;
  const reason = interruption({ session, view });
  return (
    <main class="tv">
      <Cast session={session} view={view}>
        {view.overview ? (
          <Wall session={session} view={view} overview={view.overview} />
        ) : (
          <OneTable session={session} view={view} />
        )}
        <SoundNote />
        <SiteLinks />
        <TvLanguages second={second} onSecond={chooseSecond} />
        <Reactions session={session} />
      </Cast>
      {reason && <Curtain reason={reason} />}
    </main>
  );
}
