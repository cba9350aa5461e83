// The desk's frame: where the game stands, the phase's screen, and the button for what comes next.
import type { JSX } from "preact";
import { useContext, useEffect } from "preact/hooks";
import { Hosting } from "../hosting/Hosting";
import { PEOPLE, SHIELD } from "../hosting/icons";

import { safetyTitle } from "../hosting/Safeguards";
import { safeguardsOn } from "../hosting/safety";
import { t } from "../i18n";
import { OpenDialog } from "../table/Dialogs";
import { MenuButton } from "../table/MenuButton";
import type { ScreenProps } from "../table/screen";
import { rescueFocus } from "../ui/focus";
import { Icon } from "../ui/Icon";
import type { DeskProps } from "./desk-props";
import { End } from "./End";
import { Lobby } from "./Lobby";
import { NextBar } from "./NextBar";
import { Play } from "./Play";
import { Preview } from "./Preview";
import { WallLink } from "./parts";
import { Result } from "./Result";

export { default as styleSheet } from "./desk.css?lazy";

const SCREENS = { lobby: Lobby, preview: Preview, play: Play, result: Result, over: End };

function Header({ view, overview: { phase } }: DeskProps): JSX.Element {
  const { table } = view;
  const open = useContext(OpenDialog);
  const inRound = phase !== "lobby" && phase !== "over";
  return (
    <header>
      <h1>
        {inRound && (
          <small>
            {t("preview.round", { round: table.round, rounds: table.settings.rounds })}{" "}
          </small>
        )}
        {t(view.overview?.pausedByHost ? "hosting.paused" : `desk.phase.${phase}`)}
      </h1>
      {phase !== "lobby" && (
        <>
          {!table.codeHidden && !table.locked && (
            <p class="desk-code">
              {t("invite.code")} <b>{table.code}</b>
            </p>
          )}
          <WallLink table={table} kind="quiet desk-tool" />
        </>
      )}
      <button
        type="button"
        class={
          safeguardsOn(table).length > 0
            ? "button quiet desk-tool guarded"
            : "button quiet desk-tool"
        }
        onClick={() => open("safety")}
      >
        <Icon path={SHIELD} />
        <span>{safetyTitle(table)}</span>
      </button>
      <button type="button" class="button quiet desk-tool" onClick={() => open("hosting")}>
        <Icon path={PEOPLE} />
        <span>{t("desk.people")}</span>
      </button>
      <MenuButton />
    </header>
  );
}

export function Page({ session, view }: ScreenProps): JSX.Element | null {
  const { table, overview } = view;
  // Blanking a drawing must not wait for a download.
  useEffect(() => void Hosting.prefetch(), []);
  useEffect(() => rescueFocus(), [overview?.phase]);
  if (!overview) return null;
  const props = { session, view, overview };
  const Screen = SCREENS[overview.phase];
  const waiting = view.you.arrivals?.length;
  return (
    <main class="screen framed desk">
      <Header {...props} />
      <Screen key={`${table.game}.${table.round}`} {...props} />
      <NextBar {...props} />
      <p class="visually-hidden" role="status">
        {t(`desk.phase.${overview.phase}`)}.{" "}
        {waiting && t("hosting.arrivals.count", { count: waiting })}
      </p>
    </main>
  );
}
