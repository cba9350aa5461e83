import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isolate, t } from "../i18n";
import { MORE } from "../lobby/Seats";
import type { View } from "../protocol";
import { playersOf, type ScreenProps } from "../table/screen";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { PlayerTag } from "../ui/PlayerTag";
import { type Person, PersonDialog } from "./Person";
import { Switch } from "./Switch";

export { default as styleSheet } from "./hosting.css?lazy";

function peopleOf({ table, you }: View): Person[] {
  const players = playersOf(table).flatMap(({ member, name, seat }) =>
    member === null ? [] : [{ member, name, seat }],
  );
  return [...players, ...you.guests.map((guest) => ({ ...guest, seat: null }))];
}

function People(props: { people: Person[]; onChoose: (member: number) => void }): JSX.Element {
  return (
    <ul class="people">
      {props.people.map(({ member, name, seat }) => (
        <li key={member}>
          <button
            type="button"
            aria-label={`${t("hosting.manage", { name: isolate(name) })} ${seat === null ? t("audience.title") : ""}`}
            onClick={() => props.onChoose(member)}
          >
            {seat === null ? <bdi>{name}</bdi> : <PlayerTag seat={seat} name={name} />}{" "}
            {seat === null && <small class="hint">{t("audience.title")}</small>}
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
  const [chosen, setChosen] = useState(props.member);
  const people = peopleOf(view);
  const person = people.find(({ member }) => member === chosen);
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
      <People people={people.filter(({ member }) => member !== you.member)} onChoose={setChosen} />
    </Dialog>
  );
}
