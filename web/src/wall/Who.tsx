// Name tags and portraits go by seat. These show a person of any table, or of none.
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Portrait } from "../avatar/Portrait";
import { language } from "../i18n";
import { Seated } from "../ui/BotMark";
import { PlayerTag } from "../ui/PlayerTag";

const COLOURS = 6;

export interface Somebody {
  member: number;
  name: string;
  seat?: number;
  bot?: number;
  avatar?: string;
}

/** The seat whose colour and shape they wear. */
export function seatOf({ seat, member }: Somebody): number {
  return seat ?? member % COLOURS;
}

/** A table at which they sit alone. */
export function aloneAtTable(person: Somebody): (Somebody & { bot: number })[] {
  return Array(COLOURS).fill({ bot: 0, ...person });
}

export function As(props: { person: Somebody; children: ComponentChildren }): JSX.Element {
  return <Seated.Provider value={aloneAtTable(props.person)}>{props.children}</Seated.Provider>;
}

/** Spares a crowd's avatars from being traced again with every view. */
function useAs(person: Somebody, part: JSX.Element): JSX.Element {
  const looks = [person.name, person.avatar, person.bot, seatOf(person), language()];
  return useMemo(() => <As person={person}>{part}</As>, looks);
}

export function Tag({ person }: { person: Somebody }): JSX.Element {
  return useAs(person, <PlayerTag seat={seatOf(person)} name={person.name} />);
}

/** `crowned` counts when it first appears. */
export function Face({ person, crowned }: { person: Somebody; crowned?: boolean }): JSX.Element {
  return useAs(person, <Portrait seat={seatOf(person)} crowned={crowned} />);
}
