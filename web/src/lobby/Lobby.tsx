import type { JSX } from "preact";
import { t } from "../i18n";
import { HelpButtons } from "../learn/Help";
import { DoodleButton, HowToOffer } from "../learn/Pastimes";
import { errorText } from "../table/errors";
import { Invite } from "../table/Invite";
import { MenuButton } from "../table/MenuButton";
import { hostName, type ScreenProps } from "../table/screen";
import { Talk } from "../talk/Talk";
import { Icon } from "../ui/Icon";
import { Logo } from "../ui/Logo";
import { Sheep } from "../ui/Sheep";
import { Seats } from "./Seats";
import { SettingsPanel } from "./SettingsPanel";
import "./lobby.css";

function StartBar({ session, view: { table, you } }: ScreenProps): JSX.Element {
  const isHost = you.may.includes("start") || you.cannotStart !== null;
  const prospect = isHost ? t("lobby.allHere") : t("lobby.hostStarts", { name: hostName(table) });
  return (
    <footer class="prompt">
      <Sheep mood={you.may.includes("start") ? "happy" : "asleep"} />
      <p role="status">
        {you.cannotStart ? errorText(you.cannotStart) : prospect}
        {you.cannotStart === "too_few_players" && ` ${t("bot.suggest")}`}
      </p>
      {isHost && (
        <button
          type="button"
          class="button primary big"
          disabled={you.cannotStart !== null}
          onClick={() => session.send({ type: "start" })}
        >
          {t("lobby.start")}
        </button>
      )}
    </footer>
  );
}

/** Clings to the lower edge for as long as the settings, which follow it, lie below. */
function SettingsCue(): JSX.Element {
  return (
    <button
      type="button"
      class="settings-cue"
      onClick={(event) =>
        event.currentTarget.nextElementSibling?.scrollIntoView({ behavior: "smooth" })
      }
    >
      {t("lobby.toSettings")}
      <Icon path="M5 9l7 7 7-7" />
    </button>
  );
}

export function Lobby(props: ScreenProps): JSX.Element {
  return (
    <main class="screen framed">
      <header>
        <h1>
          <Logo />
        </h1>
        <DoodleButton seat={props.view.you.seat ?? 0} />
        <MenuButton {...props} />
      </header>
      <div class="scroller">
        <div class="stack lobby">
          <HowToOffer />
          <div class="stack">
            <section class="panel" aria-label={t("menu.invite")}>
              <Invite code={props.view.table.code} />
            </section>
            <Seats {...props} />
            <Talk {...props} />
            <HelpButtons />
          </div>
          <SettingsCue />
          <SettingsPanel {...props} />
        </div>
      </div>
      <StartBar {...props} />
    </main>
  );
}
