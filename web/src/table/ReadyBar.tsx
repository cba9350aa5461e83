import type { JSX } from "preact";
import { isolate, t } from "../i18n";
import { CHECK, Icon } from "../ui/Icon";
import { SeatShape, seatColours } from "../ui/PlayerTag";
import { Stragglers } from "./Stragglers";
import { type Player, playersOf, type ScreenProps } from "./screen";

function Readiness({ player }: { player: Player }): JSX.Element {
  const waiting = player.present ? "ready.awaited" : "ready.away";
  const words = t(player.ready ? "ready.is" : waiting, { name: isolate(player.name) });
  return (
    <li class={player.ready ? "ready" : ""} style={seatColours(player.seat)} title={words}>
      <SeatShape seat={player.seat} />
      <span class="visually-hidden">{words}</span>
    </li>
  );
}

function summary(players: Player[], ownSeat: number | null): string {
  const [first, ...others] = players.filter((player) => !player.ready);
  if (first?.seat === ownSeat && others.length === 0) return t("ready.you");
  if (first && others.length === 0) return t("ready.awaited", { name: isolate(first.name) });
  return t("ready.count", {
    count: players.filter((player) => player.ready).length,
    all: players.length,
  });
}

interface Props extends ScreenProps {
  label: string;
  /** Is called in place of telling the table. */
  onReady?: () => void;
}

export function ReadyBar({ session, view, label, onReady }: Props): JSX.Element {
  const players = playersOf(view.table).filter((player) => player.member !== null);
  const ready = players.some((player) => player.seat === view.you.seat && player.ready);
  return (
    <div class="ready-bar">
      <div class="ready-who">
        <ul>
          {players.map((player) => (
            <Readiness key={player.seat} player={player} />
          ))}
        </ul>
        <p role="status">{summary(players, view.you.seat)}</p>
      </div>
      <Stragglers session={session} view={view} />
      {view.you.may.includes("ready") && (
        <button
          type="button"
          class={ready ? "button ready-toggle" : "button ready-toggle primary"}
          aria-pressed={ready}
          onClick={() =>
            onReady && !ready ? onReady() : session.send({ type: "ready", on: !ready })
          }
        >
          {ready && <Icon path={CHECK} />}
          <span>{label}</span>
        </button>
      )}
    </div>
  );
}
