// With several tables the lobby has no seats to choose: they are drawn when a round opens (R22).
import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { GuestAvatar } from "../avatar/Avatar";
import { Portrait } from "../avatar/Portrait";
import { isolate, t } from "../i18n";
import type { Person } from "../protocol";
import { OpenDialog } from "../table/Dialogs";
import { isHost, type ScreenProps } from "../table/screen";
import { ROBOT } from "../ui/BotMark";
import { Icon } from "../ui/Icon";
import { AddBot } from "./AddBot";
import { Rename } from "./Rename";
import { GuestCount } from "./Seats";

export { default as styleSheet } from "./crowd.css?lazy";

function Welcome(props: ScreenProps): JSX.Element {
  const { table, you } = props.view;
  return (
    <section class="panel welcome">
      <Portrait seat={you.seat ?? 0} />
      <div>
        <h2>{t(table.madeUpNames && !you.host ? "crowd.in.named" : "crowd.in")}</h2>
        <p class="welcome-name">
          <bdi>{you.name}</bdi>
          <Rename {...props} />
        </p>
      </div>
      {!you.host && <p class="hint">{t("crowd.in.help")}</p>}
    </section>
  );
}

function Arrival({ person, own }: { person: Person; own: boolean }): JSX.Element {
  const open = useContext(OpenDialog);
  const { member, name, away, bot } = person;
  const label = t("hosting.manage", { name: isolate(name) });
  return (
    <li>
      <button
        type="button"
        class={away ? "away" : undefined}
        aria-label={own ? undefined : away ? `${label}, ${t("lobby.away")}` : label}
        disabled={own}
        onClick={() => open(member)}
      >
        {bot ? <Icon path={ROBOT} /> : <GuestAvatar member={member} />}
        <bdi>{name}</bdi>
      </button>
    </li>
  );
}

/** For a host who plays along. The newest come last, so that no name moves under the finger. */
function Arrivals({ session, view }: ScreenProps): JSX.Element {
  const people = view.overview?.people ?? [];
  const count = people.filter(({ away }) => !away).length;
  const stepAside = (): void => {
    if (!session.pending.some(({ type }) => type === "watch"))
      session.send({ type: "watch", keepHost: true });
  };
  return (
    <section class="panel stack crowd-list">
      <h2 id="arrivals">{t("crowd.here", { count })}</h2>
      <ul aria-labelledby="arrivals">
        {people.map((person) => (
          <Arrival key={person.member} person={person} own={person.member === view.you.member} />
        ))}
      </ul>
      <GuestCount table={view.table} />
      <AddBot session={session} view={view} />
      <div class="crowd-lead">
        <p class="hint">{t("crowd.lead.help")}</p>
        <button type="button" class="button" onClick={stepAside}>
          {t("menu.toDesk")}
        </button>
      </div>
    </section>
  );
}

/** The host's offer when a seventh person finds no seat. */
export function Overflow({ session }: ScreenProps): JSX.Element {
  return (
    <div class="overflow">
      <p role="status">{t("crowd.overflow")}</p>
      <button
        type="button"
        class="button"
        onClick={() => session.send({ type: "configure", tables: true })}
      >
        {t("crowd.letAll")}
      </button>
    </div>
  );
}

export function Page(props: ScreenProps): JSX.Element {
  return (
    <>
      {isHost(props.view) && <Arrivals {...props} />}
      <Welcome {...props} />
    </>
  );
}
