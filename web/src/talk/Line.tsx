import type { JSX } from "preact";
import { GuestAvatar } from "../avatar/Avatar";
import type { ChatLine } from "../protocol";
import { PlayerTag } from "../ui/PlayerTag";
import { REACTIONS } from "./reactions";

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

export function Line({ line }: { line: ChatLine }): JSX.Element {
  return (
    <>
      <Speaker seat={line.seat} name={line.name} member={line.member} />{" "}
      <bdi class="said">{line.text ?? REACTIONS[line.reaction ?? 0]}</bdi>
    </>
  );
}
