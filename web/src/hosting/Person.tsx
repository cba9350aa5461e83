import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isolate, t } from "../i18n";
import type { Guest } from "../protocol";
import type { ScreenProps } from "../table/screen";
import { Confirm, Dialog } from "../ui/Dialog";
import { colourName, SeatShape } from "../ui/PlayerTag";
import { Switch } from "./Switch";

export type Person = Guest & { seat: number | null };

type Action = "promote" | "remove" | "ban";

type Props = ScreenProps & { person: Person; onClose: () => void };

/** R17: a guest takes a free seat, or changes places with a player. */
function SeatChoice({ session, view, person, onClose }: Props): JSX.Element {
  const assign = (seat: number): void => {
    session.send({ type: "assign", member: person.member, seat });
    onClose();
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

export function PersonDialog(props: Props): JSX.Element {
  const { session, view, onClose } = props;
  const { member, name, seat } = props.person;
  const { may } = view.you;
  const [asking, setAsking] = useState<Action | null>(null);
  const isBot = Boolean(view.table.seats[seat ?? -1]?.bot);
  if (asking) {
    return (
      <Confirm
        title={t(`hosting.${asking}`)}
        label={t("hosting.confirm")}
        onConfirm={() => session.send({ type: asking, member })}
        onClose={onClose}
      >
        {t(isBot ? "bot.remove.warning" : `hosting.${asking}.warning`, { name: isolate(name) })}
      </Confirm>
    );
  }
  const action = (type: Action): JSX.Element => (
    <button type="button" class="button" onClick={() => setAsking(type)}>
      {t(`hosting.${type}`)}
    </button>
  );
  return (
    <Dialog title={name} onClose={onClose}>
      {seat === null && may.includes("assign") && <SeatChoice {...props} />}
      {seat !== null && may.includes("hide") && (
        <Switch
          label={t("hosting.hide")}
          on={view.table.seats[seat]?.hidden ?? false}
          onChange={(on) => session.send({ type: "hide", seat, on })}
        />
      )}
      {seat !== null && !isBot && action("promote")}
      <div class="dialog-actions expel">
        {action("remove")}
        {!isBot && action("ban")}
      </div>
    </Dialog>
  );
}
