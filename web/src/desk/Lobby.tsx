import type { JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import { GalleryLink } from "../gallery/GalleryLink";
import { Arrivals } from "../hosting/Arrivals";
import { KEY } from "../hosting/icons";
import { othersIn } from "../hosting/people";
import { Safeguards } from "../hosting/Safeguards";
import { t } from "../i18n";
import { AddBot } from "../lobby/AddBot";
import { Seats } from "../lobby/Seats";
import { SettingsPanel } from "../lobby/SettingsPanel";
import { OpenDialog } from "../table/Dialogs";
import { Invite } from "../table/Invite";
import type { ScreenProps } from "../table/screen";
import { Confirm } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { PENCIL } from "../ui/signs";
import { ChatLog } from "./ChatLog";
import type { DeskProps } from "./desk-props";
import { Audience, Box, Chips, WallLink } from "./parts";

function Invitation({ session, view: { table } }: ScreenProps): JSX.Element {
  return (
    <section class="panel stack desk-invite" aria-label={t("menu.invite")}>
      {table.locked ? (
        <>
          <p role="status">{t("lobby.locked")}</p>
          <button
            type="button"
            class="button"
            onClick={() => session.send({ type: "lock", on: false })}
          >
            {t("lobby.unlock")}
          </button>
        </>
      ) : (
        <Invite code={table.code} />
      )}
      <WallLink table={table} kind="big desk-wall" />
      <p class="hint">{t("desk.wall.help")}</p>
    </section>
  );
}

function Here({ session, view, overview }: DeskProps): JSX.Element {
  const here = overview.people.filter(({ away }) => !away);
  return (
    <Box title={t("desk.here")} count={here.length}>
      <div class="desk-here">
        {view.table.settings.tables ? (
          <Chips people={here} />
        ) : (
          <Seats session={session} view={view} />
        )}
      </div>
      {here.length === 0 && <p class="hint">{t("desk.here.nobody")}</p>}
    </Box>
  );
}

function Away({ session, view }: ScreenProps): JSX.Element | null {
  const [asking, setAsking] = useState(false);
  const away = othersIn(view).filter(({ away }) => away);
  if (away.length === 0) {
    if (asking) setAsking(false);
    return null;
  }
  const removeAll = (): void => {
    for (const { member } of away) session.send({ type: "remove", member });
  };
  return (
    <Box title={t("desk.away")} count={away.length}>
      <Chips people={away} />
      <button type="button" class="button" onClick={() => setAsking(true)}>
        {t("desk.removeAway")}
      </button>
      {asking && (
        <Confirm
          title={t("desk.removeAway")}
          label={t("hosting.confirm")}
          onConfirm={removeAll}
          onClose={() => setAsking(false)}
        >
          {t("desk.removeAway.warning")}
        </Confirm>
      )}
    </Box>
  );
}

function OwnChoices({ session, view }: ScreenProps): JSX.Element {
  const open = useContext(OpenDialog);
  const [seat] = view.you.targets.sit;
  return (
    <div class="desk-own">
      <GalleryLink view={view} />
      {view.table.settings.tables && <AddBot session={session} view={view} />}
      {seat !== undefined && (
        <button
          type="button"
          class="button quiet"
          onClick={() => session.send({ type: "sit", seat })}
        >
          <Icon path={PENCIL} />
          {t("desk.playAlong")}
        </button>
      )}
      <button type="button" class="button quiet" onClick={() => open("hostLink")}>
        <Icon path={KEY} />
        {t("hosting.link")}
      </button>
    </div>
  );
}

export function Lobby(props: DeskProps): JSX.Element {
  const { session, view } = props;
  const isFull = !view.table.settings.tables && !view.table.seats.includes(null);
  return (
    <div class="desk-body desk-lobby">
      <div class="desk-column">
        <Invitation {...props} />
        <OwnChoices {...props} />
        <ChatLog {...props} />
      </div>
      <div class="desk-column">
        <Arrivals {...props} />
        {isFull && (
          <Audience view={view}>
            <button
              type="button"
              class="button big desk-wall"
              onClick={() => session.send({ type: "configure", tables: true })}
            >
              {t("crowd.letAll")}
            </button>
          </Audience>
        )}
        <Away {...props} />
        <Here {...props} />
        {!isFull && <Audience view={view} />}
      </div>
      <div class="desk-column">
        <SettingsPanel session={session} view={view} />
        <Box title={t("safety.title")}>
          <Safeguards {...props} />
        </Box>
      </div>
    </div>
  );
}
