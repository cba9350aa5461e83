import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isolate, t } from "../i18n";
import type { Command } from "../protocol";
import { playersOf, type ScreenProps } from "../table/screen";
import { aboutSheet } from "../table/sheets";
import { Confirm, Dialog } from "../ui/Dialog";
import { colourName, SeatShape } from "../ui/PlayerTag";
import { answer } from "./Arrivals";
import { BlankButton, CloseLook } from "./CloseLook";
import { Fold } from "./Fold";
import { drawersIn, type Someone } from "./people";
import { Rename } from "./Rename";
import { Switch } from "./Switch";

/** A command that is put to the host once more. */
interface Question {
  title: string;
  warning: string;
  command: Command;
}

type Props = ScreenProps & { person: Someone; onClose: () => void };
type AskingProps = Props & { onAsk: (question: Question) => void };

/** R17: a guest takes a free seat, or changes places with a player. */
function SeatChoice({ session, view, person, onAsk, onClose }: AskingProps): JSX.Element {
  const assign = (seat: number): void => {
    const command: Command = { type: "assign", member: person.member, seat };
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
  if (view.table.settings.tables) {
    const letPlay = (): void => {
      // The server chooses the place.
      session.send({ type: "assign", member: person.member, seat: 0 });
      onClose();
    };
    return (
      <button type="button" class="button" onClick={letPlay}>
        {t("hosting.letPlay")}
      </button>
    );
  }
  // R24: a guest can only take over from one of the two.
  const isOffered = (seat: number): boolean =>
    !view.table.settings.duet ||
    view.table.phase === "lobby" ||
    playersOf(view.table).some((player) => player.seat === seat);
  return (
    <fieldset class="seat-choice">
      <legend class="hint">{t("hosting.seat")}</legend>
      {view.table.seats.map(
        (player, seat) =>
          isOffered(seat) && (
            <button key={seat} type="button" class="button" onClick={() => assign(seat)}>
              <SeatShape seat={seat} />
              {player && player.member !== null
                ? t("hosting.replace", { name: isolate(player.name) })
                : t("lobby.free", { colour: colourName(seat) })}
            </button>
          ),
      )}
    </fieldset>
  );
}

function Actions({ view, person, onAsk }: AskingProps): JSX.Element | null {
  const { member, name, bot, role } = person;
  const action = (type: "promote" | "remove" | "ban"): JSX.Element => {
    const title = t(`hosting.${type}`);
    const warning = t(bot ? "bot.remove.warning" : `hosting.${type}.warning`, {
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
  if (person.beyondReach || member === view.you.member || (person.gone && bot)) return null;
  if (person.gone) return action("ban");
  return (
    <>
      {!role && !person.away && !bot && action("promote")}
      <div class="dialog-actions expel">
        {role !== "arrival" && action("remove")}
        {!bot && action("ban")}
      </div>
    </>
  );
}

/** Offered for whoever has an avatar, on show or hidden. */
function AvatarSwitch({ session, person: { member, avatarHidden } }: Props): JSX.Element | null {
  if (!avatarHidden && !session.avatars.get(member)) return null;
  return (
    <Switch
      label={t("hosting.hideAvatar")}
      on={avatarHidden ?? false}
      onChange={(on) => session.send({ type: "hideAvatar", member, on })}
    />
  );
}

function Admission({ session, person, onClose }: Props): JSX.Element {
  const decide = (on: boolean) => () => {
    answer(session, [person], on);
    onClose();
  };
  return (
    <div class="dialog-actions">
      <button type="button" class="button" onClick={decide(false)}>
        {t("hosting.refuse")}
      </button>
      <button type="button" class="button primary" onClick={decide(true)}>
        {t("reclaim.admit")}
      </button>
    </div>
  );
}

function Choices(props: AskingProps): JSX.Element {
  const { session, view, person } = props;
  const sheets = drawersIn(view).filter(({ member }) => member === person.member);
  const [drawer] = sheets;
  const isMember = !person.gone && person.member !== view.you.member;
  // Among friends at one table, renaming and blanking are rarely wanted.
  const amongFriends = !view.overview && !view.table.settings.tables && person.role !== "arrival";
  // A name stays in the ranking and the gallery after its owner has gone.
  const canBeRenamed = isMember || (person.gone && !person.beyondReach);
  const rename = canBeRenamed && <Rename key={person.name} session={session} person={person} />;
  return (
    <div class="host-person">
      {drawer && !amongFriends && <CloseLook {...props} person={drawer} />}
      <div class="stack">
        {person.role === "guest" && !person.away && view.you.may.includes("assign") && (
          <SeatChoice {...props} />
        )}
        {!amongFriends && rename}
        {person.role === "arrival" && <Admission {...props} />}
        {sheets
          .filter(({ blanked }) => !blanked)
          .map(({ table, seat, hidden }) => (
            <Switch
              key={seat}
              label={aboutSheet(view.table, seat, t("hosting.hide"))}
              on={hidden ?? false}
              onChange={(on) => session.send({ type: "hide", table, seat, on })}
            />
          ))}
        {isMember && <AvatarSwitch {...props} />}
        <Actions {...props} />
        {amongFriends && (rename || drawer) && (
          <Fold title={t("hosting.more")}>
            {sheets.map((sheet) => (
              <BlankButton key={sheet.seat} {...props} person={sheet} />
            ))}
            {rename}
          </Fold>
        )}
      </div>
    </div>
  );
}

export function PersonDialog(props: Props): JSX.Element {
  const { session, person, onClose } = props;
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
    <Dialog title={person.name} onClose={onClose}>
      <Choices {...props} onAsk={ask} />
    </Dialog>
  );
}
