import type { JSX } from "preact";
import { GalleryLink } from "../gallery/GalleryLink";
import { t } from "../i18n";
import { DoodleButton } from "../learn/Pastimes";
import { Seats } from "../lobby/Seats";
import { Holder } from "../play/Holder";
import { MenuButton } from "../table/MenuButton";
import { ReclaimButtons } from "../table/Reclaim";
import { hostName, type ScreenProps } from "../table/screen";
import { Talk } from "../talk/Talk";
import { Sheep } from "../ui/Sheep";
import { GuessAlong, Points } from "./GuessAlong";

export { default as styleSheet } from "./audience.css?lazy";

function Foyer(props: ScreenProps): JSX.Element {
  const { session, view } = props;
  const [free] = view.you.targets.sit;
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
          <Seats {...props} />
          <ReclaimButtons {...props} />
        </div>
      </div>
      <footer class="stack">
        <Talk {...props} />
        <div class="prompt foyer-prompt">
          <p role="status">
            {free === undefined
              ? t("lobby.hostStarts", { name: hostName(view.table) })
              : t("guest.free")}
          </p>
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
  return (
    <main class="screen framed">
      <header>
        <h1>{t("preview.round", { round: table.round, rounds: table.settings.rounds })}</h1>
        <MenuButton />
      </header>
      <div class="audience-cards">
        <Holder faces={table.holder ?? []} />
      </div>
      <footer class="prompt">
        <Sheep mood="happy" />
        <p>{t("audience.help")}</p>
        <Points view={props.view} />
      </footer>
    </main>
  );
}

export function Page(props: ScreenProps): JSX.Element {
  const { phase } = props.view.table;
  if (phase === "lobby") return <Foyer {...props} />;
  return phase === "play" ? <GuessAlong {...props} /> : <Cards {...props} />;
}
