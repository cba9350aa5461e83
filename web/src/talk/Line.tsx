import type { JSX } from "preact";
import { GuestAvatar } from "../avatar/Avatar";
import type { ChatLine, Table } from "../protocol";
import { PlayerTag } from "../ui/PlayerTag";
import { REACTIONS } from "./reactions";

/** With several tables, a line's own seat may be one of another table, or of an earlier round. */
export function seatOf({ seat, member }: ChatLine, table: Table): number | null {
  if (!table.settings.tables) return seat;
  const now = table.seats.findIndex((player) => player?.member === member);
  return now < 0 || table.phase === "lobby" ? null : now;
}

export function Speaker({
  seat,
  name,
  member,
}: Pick<ChatLine, "seat" | "name" | "member">): JSX.Element {
  if (seat !== null) return <PlayerTag seat={seat} name={name} />;
  return (
    <span class="player-tag guest-tag">
      <GuestAvatar member={member} />
      <bdi>{name}</bdi>
    </span>
  );
}

export function Line({ line, table }: { line: ChatLine; table: Table }): JSX.Element {
  return (
    <>
      <Speaker seat={seatOf(line, table)} name={line.name} member={line.member} />{" "}
      <bdi class="said">{line.text ?? REACTIONS[line.reaction ?? 0]}</bdi>
    </>
  );
}
