import type { JSX } from "preact";
import { isolate, t } from "../i18n";
import { Fitted } from "../play/Fitted";
import type { Table } from "../protocol";
import { CHECK, Icon } from "../ui/Icon";
import { SeatShape, seatColours } from "../ui/PlayerTag";
import { ONWARD, THUMB } from "../ui/signs";
import { HostBar } from "./HostBar";
import { Stragglers } from "./Stragglers";
import { hostName, isHost, type Player, playersOf, type ScreenProps } from "./screen";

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

/** What the table waits for, where that is not its own players. */
function whatIsAwaited(table: Table): string {
  const host = { name: hostName(table) };
  const { tables, rounds } = table.settings;
  if (table.othersPlaying) return t("crowd.next.later");
  if (table.host?.present === false && (tables || table.result)) return t("crowd.hostAway", host);
  if (!tables) return "";
  if (!table.result) return t("crowd.next.play", host);
  return t(table.round < rounds ? "crowd.next.round" : "crowd.next.winner", host);
}

interface Props extends ScreenProps {
  label: string;
  /** Is called in place of telling the table. */
  onReady?: () => void;
}

export function ReadyBar({ session, view, label, onReady }: Props): JSX.Element {
  const { table, you } = view;
  if (table.settings.tables && isHost(view)) return <HostBar session={session} view={view} />;
  const players = playersOf(table).filter((player) => player.member !== null);
  const ready = players.some((player) => player.seat === you.seat && player.ready);
  const awaited = whatIsAwaited(table);
  const { gentle } = table.settings;
  const sign = ready ? CHECK : gentle && (table.result ? ONWARD : THUMB);
  return (
    <div class="ready-bar">
      <div class={awaited ? "pace" : "ready-who"}>
        {!awaited && (
          <ul>
            {players.map((player) => (
              <Readiness key={player.seat} player={player} />
            ))}
          </ul>
        )}
        <p role="status">{awaited || <Fitted text={summary(players, you.seat)} />}</p>
      </div>
      <Stragglers session={session} view={view} />
      {you.may.includes("ready") && (
        <button
          type="button"
          class={`button ready-toggle${ready ? "" : " primary"}${gentle ? " gentle" : ""}`}
          aria-pressed={ready}
          onClick={() =>
            onReady && !ready ? onReady() : session.send({ type: "ready", on: !ready })
          }
        >
          {sign && <Icon path={sign} />}
          <span>{table.settings.tables ? t("preview.ready") : label}</span>
        </button>
      )}
    </div>
  );
}
