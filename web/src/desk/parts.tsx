// The pieces that the desk's screens share.
import type { ComponentChildren, JSX } from "preact";
import { useContext } from "preact/hooks";
import { Arrivals } from "../hosting/Arrivals";
import { SCREEN } from "../hosting/icons";
import { Name } from "../hosting/Name";
import { Reseat, sittingOut } from "../hosting/Pace";
import { byName, guestsIn, type Someone } from "../hosting/people";
import { isolate, t } from "../i18n";
import type { Table, View } from "../protocol";
import { OpenDialog } from "../table/Dialogs";
import { roomPath } from "../table/hidden-code";
import type { ScreenProps } from "../table/screen";
import { Icon } from "../ui/Icon";
import { ChatLog } from "./ChatLog";

interface BoxProps {
  title: string;
  count?: number;
  children: ComponentChildren;
}

export function Box({ title, count, children }: BoxProps): JSX.Element {
  return (
    <section class="panel stack desk-box" aria-label={title}>
      <h2>
        {title} {count !== undefined && <span class="desk-count">{count}</span>}
      </h2>
      {children}
    </section>
  );
}

/** Opens what the host can do about that person. */
export function PersonButton(props: {
  person: Someone;
  children?: ComponentChildren;
}): JSX.Element {
  const { person } = props;
  const open = useContext(OpenDialog);
  return (
    <button
      type="button"
      class={person.away || person.gone ? "desk-person away" : "desk-person"}
      title={t("hosting.manage", { name: isolate(person.name) })}
      onClick={() => open(person.member)}
    >
      <Name person={person} /> {props.children}
    </button>
  );
}

export function Chips({ people }: { people: Someone[] }): JSX.Element {
  return (
    <ul class="desk-chips">
      {byName(people).map((person) => (
        <li key={person.member}>
          <PersonButton person={person}>
            {person.away && <span class="visually-hidden">{t("lobby.away")}</span>}
          </PersonButton>
        </li>
      ))}
    </ul>
  );
}

export function WallLink({ table, kind }: { table: Table; kind: string }): JSX.Element {
  return (
    <a
      class={`button ${kind}`}
      href={roomPath(table.code, table.codeHidden, "/tv")}
      target="_blank"
      rel="noreferrer"
    >
      <Icon path={SCREEN} />
      <span>{t(table.settings.tables ? "desk.wall" : "invite.tv")}</span>
    </a>
  );
}

export function Audience({
  view,
  children,
}: {
  view: View;
  children?: ComponentChildren;
}): JSX.Element | null {
  const guests = guestsIn(view).filter(({ away }) => !away);
  if (guests.length === 0) return null;
  return (
    <Box title={t("audience.title")} count={guests.length}>
      {children}
      <Chips people={guests} />
    </Box>
  );
}

export function SittingOut(props: ScreenProps): JSX.Element | null {
  const people = sittingOut(props.view);
  if (people.length === 0) return null;
  return (
    <Box title={t("desk.sittingOut")} count={people.length}>
      <Chips people={people} />
      <Reseat {...props} />
    </Box>
  );
}

interface SplitProps extends ScreenProps {
  /** Goes first at the side, where nothing that comes and goes can move it. */
  steady?: ComponentChildren;
  side?: ComponentChildren;
  children: ComponentChildren;
}

/** The main thing, and beside it those who need the host. */
export function Split({ steady, side, children, ...screen }: SplitProps): JSX.Element {
  return (
    <div class="desk-body desk-split">
      <div class="desk-column desk-main">{children}</div>
      <div class="desk-column">
        {steady}
        <Arrivals {...screen} />
        {side}
        <Audience view={screen.view} />
        <ChatLog {...screen} />
      </div>
    </div>
  );
}
