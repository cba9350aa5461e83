import type { JSX } from "preact";
import { GalleryLink } from "../gallery/GalleryLink";
import { t } from "../i18n";
import { DoodleButton } from "../learn/Pastimes";
import { Seats } from "../lobby/Seats";
import { unknownMarks } from "../play/unknown";
import { HostBar } from "../table/HostBar";
import { MenuButton } from "../table/MenuButton";
import { ReclaimButtons } from "../table/Reclaim";
import { hostName, isHost, playsNextRound, type ScreenProps } from "../table/screen";
import { Talk } from "../talk/Talk";
import { Choice, useChoices } from "../terms/Choices";
import { Holder } from "../terms/Holder";
import { Sheep } from "../ui/Sheep";
import { GuessAlong, Points } from "./GuessAlong";

export { default as styleSheet } from "./audience.css?lazy";

function Foyer(props: ScreenProps): JSX.Element {
  const { session, view } = props;
  const [free] = view.you.targets.sit;
  const { tables } = view.table.settings;
  const host = { name: hostName(view.table) };
  const prospect = (): string => {
    if (free !== undefined) return t("guest.free");
    return t(tables ? "lobby.hostStarts" : "crowd.askHost", host);
  };
  return (
    <main class="screen framed">
      <header>
        <h1>{t("audience.welcome")}</h1>
        <MenuButton />
      </header>
      <div class="scroller">
        <div class="stack foyer">
          <Sheep mood="happy" />
          <p>{t("audience.help")}</p>
          <DoodleButton {...props} />
          <GalleryLink view={view} />
          {!tables && <Seats {...props} />}
          {!tables && <ReclaimButtons {...props} />}
        </div>
      </div>
      <footer class="stack">
        <Talk {...props} />
        <div class="prompt foyer-prompt">
          <p role="status">{prospect()}</p>
          {free !== undefined && (
            <button
              type="button"
              class="button primary big"
              onClick={() => session.send({ type: "sit", seat: free })}
            >
              {t("join.sit")}
            </button>
          )}
        </div>
      </footer>
    </main>
  );
}

function Cards(props: ScreenProps): JSX.Element {
  const { table } = props.view;
  const late = playsNextRound(props.view);
  return (
    <main class="screen framed">
      <header>
        <h1>{t("preview.round", { round: table.round, rounds: table.settings.rounds })}</h1>
        <MenuButton />
      </header>
      <div class="audience-cards">
        <Choice table={table} />
        <Holder table={table} speaking {...unknownMarks(props)} />
      </div>
      {table.settings.tables && isHost(props.view) ? (
        <footer>
          <HostBar {...props} />
        </footer>
      ) : (
        <footer class="prompt">
          <Sheep mood="happy" />
          <p>{t(late ? "crowd.late" : "audience.help")}</p>
          {!late && <Points view={props.view} />}
        </footer>
      )}
    </main>
  );
}

export function Page(props: ScreenProps): JSX.Element {
  const { phase } = props.view.table;
  useChoices(props.view.table);
  if (phase === "lobby") return <Foyer {...props} />;
  return phase === "play" ? <GuessAlong {...props} /> : <Cards {...props} />;
}
