import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { GuestAvatar } from "../avatar/Avatar";
import { isolate, t } from "../i18n";
import { MORE } from "../lobby/Seats";
import type { Guest, View } from "../protocol";
import { playersOf, type ScreenProps } from "../table/screen";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { PlayerTag } from "../ui/PlayerTag";
import { type Person, PersonDialog } from "./Person";
import { Switch } from "./Switch";

export { default as styleSheet } from "./hosting.css?lazy";

/** All others, and those who have gone while their drawing is still on the table or they can be banned. */
function peopleOf({ table, you }: View): Person[] {
  const players = playersOf(table)
    .filter(
      ({ member, dealt, formerMember, banned }) =>
        member !== null || dealt || (formerMember != null && !banned),
    )
    .map(({ member, name, seat, present }) => ({ member, name, seat, present }));
  const guests = (list: Guest[], present: boolean): Person[] =>
    list.map((guest) => ({ ...guest, seat: null, present }));
  return [...players, ...guests(you.guests, true), ...guests(you.awayGuests, false)].filter(
    ({ member }) => member !== you.member,
  );
}

function isSame(a: Partial<Person>, b: Person): boolean {
  return a.member === null ? a.seat === b.seat : a.member === b.member;
}

function remarkOn({ member, seat, present }: Person): string {
  if (member === null) return t("hosting.gone");
  return [seat === null && t("audience.title"), !present && t("lobby.away")]
    .filter(Boolean)
    .join(", ");
}

function People(props: { people: Person[]; onChoose: (person: Person) => void }): JSX.Element {
  return (
    <ul class="people">
      {props.people.map((person) => (
        <li key={`${person.member}.${person.seat}`}>
          <button
            type="button"
            aria-label={`${t("hosting.manage", { name: isolate(person.name) })} ${remarkOn(person)}`}
            onClick={() => props.onChoose(person)}
          >
            {person.seat === null ? (
              <span class="player-tag guest-tag">
                <GuestAvatar member={person.member} />
                <bdi>{person.name}</bdi>
              </span>
            ) : (
              <PlayerTag seat={person.seat} name={person.name} />
            )}{" "}
            <small class="hint">{remarkOn(person)}</small>
            <Icon path={MORE} />
          </button>
        </li>
      ))}
    </ul>
  );
}

export function Page(props: ScreenProps & { member?: number; onClose: () => void }): JSX.Element {
  const { session, view, onClose } = props;
  const { table, you } = view;
  const [chosen, setChosen] = useState<Partial<Person>>({ member: props.member });
  const people = peopleOf(view);
  const person = people.find((other) => isSame(chosen, other));
  if (person) return <PersonDialog {...props} person={person} />;
  const pause = (): void => {
    session.send({ type: "pause", on: true });
    onClose();
  };
  return (
    <Dialog title={t("hosting.title")} onClose={onClose}>
      {you.may.includes("pause") && !table.paused && (
        <button type="button" class="button primary" onClick={pause}>
          {t("hosting.pause")}
        </button>
      )}
      <div>
        <Switch
          label={t("hosting.lock")}
          on={table.locked}
          onChange={(on) => session.send({ type: "lock", on })}
        />
        <Switch
          label={t("hosting.hideCode")}
          on={table.codeHidden}
          onChange={(on) => session.send({ type: "hideCode", on })}
        />
      </div>
      <People people={people} onChoose={setChosen} />
    </Dialog>
  );
}
