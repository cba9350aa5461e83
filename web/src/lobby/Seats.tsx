import type { JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import { isolate, type Key, list, t } from "../i18n";
import { lazy, MissingDialog } from "../lazy";

import { Fitted } from "../play/Fitted";
import type { Seat, Table } from "../protocol";

import { OpenDialog } from "../table/Dialogs";
import type { ScreenProps } from "../table/screen";
import { BotMark, ROBOT } from "../ui/BotMark";

import { CROSS, Icon } from "../ui/Icon";
import { colourName, SeatShape, seatColours } from "../ui/PlayerTag";
import { Rename } from "./Rename";

export const MORE = "M12 5v.5M12 12v.5M12 19v.5";

const BotDialog = lazy(() => import("./BotDialog"), MissingDialog);

function TakenSeat({
  session,
  view,
  seat,
  player,
}: ScreenProps & { seat: number; player: Seat }): JSX.Element {
  const { member, bot } = player;
  const open = useContext(OpenDialog);
  const own = seat === view.you.seat;
  const roles = [
    own && t("lobby.you"),
    player.host && t("lobby.host"),
    bot > 0 && t(`bot.${bot}` as Key),
    !player.present && t("lobby.away"),
  ].filter((role) => typeof role === "string");
  return (
    <div class={player.present ? "seat taken" : "seat taken away"}>
      <SeatShape seat={seat} />
      <div>
        <span class="player-tag">
          <bdi>{player.name}</bdi>
          <BotMark seat={seat} name={player.name} />
        </span>
        {roles.length > 0 && (
          <small class="seat-role">
            <Fitted text={list(roles, "unit")} />
          </small>
        )}
      </div>
      {own && <Rename session={session} view={view} />}
      {!own && member !== null && view.you.may.includes("remove") && (
        <button
          type="button"
          class="button quiet"
          aria-label={t(bot ? "bot.remove" : "hosting.manage", { name: isolate(player.name) })}
          onClick={() => (bot ? session.send({ type: "remove", member }) : open(member))}
        >
          <Icon path={bot ? CROSS : MORE} />
        </button>
      )}
    </div>
  );
}

function FreeSeat(props: ScreenProps & { seat: number }): JSX.Element {
  const { session, view, seat } = props;
  const [adding, setAdding] = useState(false);
  const colour = colourName(seat);
  return (
    <div class="seat free">
      <button
        type="button"
        aria-label={t("lobby.switch", { colour })}
        disabled={!view.you.targets.sit.includes(seat)}
        onClick={() => session.send({ type: "sit", seat })}
      >
        <SeatShape seat={seat} />
        <Fitted text={t("lobby.free", { colour })} />
      </button>
      {view.you.may.includes("configure") && (
        <button
          type="button"
          class="button quiet add-bot"
          aria-label={`${t("bot.add")}: ${colour}`}
          onClick={() => setAdding(true)}
        >
          <Icon path={ROBOT} />+ {t("bot.title")}
        </button>
      )}
      {adding && <BotDialog {...props} onClose={() => setAdding(false)} />}
    </div>
  );
}

export function GuestCount({ table: { guestCount } }: { table: Table }): JSX.Element | null {
  if (guestCount === 0) return null;
  return <p class="hint guest-count">{t("audience.count", { count: guestCount })}</p>;
}

export function Seats({ session, view }: ScreenProps): JSX.Element {
  return (
    <>
      <ul class="seats" aria-label={t("lobby.seats")}>
        {view.table.seats.map((player, seat) => (
          <li key={seat} style={seatColours(seat)}>
            {player ? (
              <TakenSeat session={session} view={view} seat={seat} player={player} />
            ) : (
              <FreeSeat session={session} view={view} seat={seat} />
            )}
          </li>
        ))}
      </ul>
      <GuestCount table={view.table} />
    </>
  );
}
