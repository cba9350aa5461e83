import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { offersDuet, outlookForTwo } from "../duet/lobby";
import { GalleryLink } from "../gallery/GalleryLink";
import { t } from "../i18n";
import { lazy } from "../lazy";
import { HelpButtons } from "../learn/Help";
import { DoodleButton, HowToOffer } from "../learn/Pastimes";
import { SiteLinks } from "../site/SiteLinks";
import { OpenDialog } from "../table/Dialogs";
import { errorText } from "../table/errors";
import { Invite } from "../table/Invite";
import { MenuButton } from "../table/MenuButton";
import { hostName, isHost, playersOf, type ScreenProps } from "../table/screen";
import { Talk } from "../talk/Talk";
import { Icon } from "../ui/Icon";
import { Logo } from "../ui/Logo";
import { Sheep } from "../ui/Sheep";
import { Seats } from "./Seats";
import { SettingsPanel } from "./SettingsPanel";
import { Tally } from "./Tally";
import { WayCue } from "./Ways";
import "./lobby.css";
import "./ways.css";

const LOCK = "M5 11h14v9H5zM8 11V7a4 4 0 018 0v4";

const Crowd = lazy(
  () => import("./Crowd"),
  () => <p class="hint">{t("missing.help")}</p>,
);

const Overflow = lazy(
  async () => {
    const { Overflow: Page, styleSheet } = await import("./Crowd");
    return { Page, styleSheet };
  },
  () => null,
);

/** A locked table's invitation would lead nowhere, so the lock takes its place. */
function Door({ session, view }: ScreenProps): JSX.Element {
  if (!view.table.locked) return <Invite code={view.table.code} />;
  return (
    <div class="door-locked">
      <Icon path={LOCK} />
      <p role="status">{t("lobby.locked")}</p>
      {isHost(view) && (
        <button
          type="button"
          class="button"
          onClick={() => session.send({ type: "lock", on: false })}
        >
          {t("lobby.unlock")}
        </button>
      )}
    </div>
  );
}

function StartBar({ session, view }: ScreenProps): JSX.Element {
  const { table, you } = view;
  const { tables } = table.settings;
  const overflows = !tables && table.guestCount > 0 && !table.seats.includes(null);
  const prospect = isHost(view)
    ? t("lobby.allHere")
    : t("lobby.hostStarts", { name: hostName(table) });
  const offered = offersDuet(table);
  const forTwo =
    (!you.cannotStart || you.cannotStart === "too_few_players") &&
    outlookForTwo(table, isHost(view));
  const start = (): void => {
    if (session.pending.some(({ type }) => type === "start")) return;
    if (offered) session.send({ type: "configure", duet: true });
    session.send({ type: "start" });
  };
  return (
    <footer class="prompt">
      {overflows && isHost(view) && <Overflow session={session} view={view} />}
      <Sheep mood={offered || you.may.includes("start") ? "happy" : "asleep"} />
      <p role="status">
        {forTwo || (you.cannotStart ? errorText(you.cannotStart) : prospect)}
        {!forTwo && you.cannotStart === "too_few_players" && !tables && ` ${t("bot.suggest")}`}
      </p>
      {isHost(view) && (
        <button
          type="button"
          class="button primary big"
          disabled={you.cannotStart !== null && !(offered && forTwo)}
          onClick={start}
        >
          {t(offered ? "duet.start" : "lobby.start")}
        </button>
      )}
    </footer>
  );
}

export function Lobby(props: ScreenProps): JSX.Element {
  const open = useContext(OpenDialog);
  const { table } = props.view;
  const { tables } = table.settings;
  const hosts = isHost(props.view);
  return (
    <main class="screen framed">
      <header>
        <h1>
          <Logo />
        </h1>
        <DoodleButton {...props} />
        <MenuButton />
      </header>
      <div class="scroller">
        <div class="stack lobby">
          <HowToOffer onOpen={() => open("howto")} />
          <div class="stack">
            {tables && !hosts && <Crowd {...props} />}
            <section class="panel" aria-label={t("menu.invite")}>
              <Door {...props} />
            </section>
            {tables && hosts && <Crowd {...props} />}
            {!tables && <Seats {...props} />}
            {!tables && hosts && playersOf(table).length === 1 && (
              <button
                type="button"
                class="button quiet crowd-cue"
                onClick={() => props.session.send({ type: "configure", tables: true, duet: false })}
              >
                {t("crowd.cue")}
              </button>
            )}
            {!tables && <Tally table={table} />}
            <GalleryLink view={props.view} />
          </div>
          <WayCue settings={table.settings} />
          <div class="stack">
            <SettingsPanel {...props} />
            <Talk {...props} />
            <HelpButtons onOpen={open} />
            <SiteLinks />
          </div>
        </div>
      </div>
      <StartBar {...props} />
    </main>
  );
}
