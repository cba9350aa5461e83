import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isolate, t } from "../i18n";
import type { Command } from "../protocol";
import type { ScreenProps } from "../table/screen";
import { Confirm, Dialog } from "../ui/Dialog";
import { colourName, SeatShape } from "../ui/PlayerTag";
import { Switch } from "./Switch";

export interface Person {
  /** `null` for someone who has gone. */
  member: number | null;
  name: string;
  seat: number | null;
  present: boolean;
}

/** A command that is put to the host once more. */
interface Question {
  title: string;
  warning: string;
  command: Command;
}

type Props = ScreenProps & { person: Person; onClose: () => void };
type MemberProps = Props & { member: number; onAsk: (question: Question) => void };

/** R17: a guest takes a free seat, or changes places with a player. */
function SeatChoice({ session, view, person, member, onAsk, onClose }: MemberProps): JSX.Element {
  const assign = (seat: number): void => {
    const command: Command = { type: "assign", member, seat };
    const sitting = view.table.seats[seat];
    if (sitting?.member == null) {
      session.send(command);
      onClose();
      return;
    }
    const names = { name: isolate(sitting.name), guest: isolate(person.name) };
    const warning = sitting.host
      ? "hosting.replace.own"
      : sitting.bot
        ? "bot.remove.warning"
        : "hosting.replace.warning";
    onAsk({ title: t("hosting.replace", names), warning: t(warning, names), command });
  };
  return (
    <fieldset class="seat-choice">
      <legend class="hint">{t("hosting.seat")}</legend>
      {view.table.seats.map((player, seat) => (
        <button key={seat} type="button" class="button" onClick={() => assign(seat)}>
          <SeatShape seat={seat} />
          {player && player.member !== null
            ? t("hosting.replace", { name: isolate(player.name) })
            : t("lobby.free", { colour: colourName(seat) })}
        </button>
      ))}
    </fieldset>
  );
}

function Actions(props: MemberProps): JSX.Element {
  const { view, member, onAsk } = props;
  const { name, seat, present } = props.person;
  const isBot = Boolean(view.table.seats[seat ?? -1]?.bot);
  const gone = props.person.member === null;
  const action = (type: "promote" | "remove" | "ban"): JSX.Element => {
    const title = t(`hosting.${type}`);
    const warning = t(isBot ? "bot.remove.warning" : `hosting.${type}.warning`, {
      name: isolate(name),
    });
    return (
      <button
        type="button"
        class="button"
        onClick={() => onAsk({ title, warning, command: { type, member } })}
      >
        {title}
      </button>
    );
  };
  if (gone) return action("ban");
  return (
    <>
      {seat !== null && present && !isBot && action("promote")}
      <div class="dialog-actions expel">
        {action("remove")}
        {!isBot && action("ban")}
      </div>
    </>
  );
}

/** Offered for whoever has an avatar, on show or hidden. */
function AvatarSwitch({
  session,
  view,
  member,
}: ScreenProps & { member: number }): JSX.Element | null {
  const { table, you } = view;
  const hidden = [...table.seats, ...you.guests, ...you.awayGuests].some(
    (other) => other?.member === member && other.avatarHidden,
  );
  if (!hidden && !session.avatars.get(member)) return null;
  return (
    <Switch
      label={t("hosting.hideAvatar")}
      on={hidden}
      onChange={(on) => session.send({ type: "hideAvatar", member, on })}
    />
  );
}

export function PersonDialog(props: Props): JSX.Element {
  const { session, view, onClose } = props;
  const { member, name, seat, present } = props.person;
  const { may } = view.you;
  const place = view.table.seats[seat ?? -1];
  const target = member ?? (place?.banned || place?.bot ? null : place?.formerMember);
  const [question, ask] = useState<Question | null>(null);
  if (question) {
    return (
      <Confirm
        title={question.title}
        label={t("hosting.confirm")}
        onConfirm={() => session.send(question.command)}
        onClose={onClose}
      >
        {question.warning}
      </Confirm>
    );
  }
  return (
    <Dialog title={name} onClose={onClose}>
      {member !== null && seat === null && present && may.includes("assign") && (
        <SeatChoice {...props} member={member} onAsk={ask} />
      )}
      {seat !== null && may.includes("hide") && view.table.seats[seat]?.dealt && (
        <Switch
          label={t("hosting.hide")}
          on={view.table.seats[seat].hidden}
          onChange={(on) => session.send({ type: "hide", seat, on })}
        />
      )}
      {member !== null && <AvatarSwitch session={session} view={view} member={member} />}
      {target != null && <Actions {...props} member={target} onAsk={ask} />}
    </Dialog>
  );
}
