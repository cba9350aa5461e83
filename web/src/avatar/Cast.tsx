import { type ComponentChildren, createContext, type JSX } from "preact";
import type { ScreenProps } from "../table/screen";
import { Seated } from "../ui/BotMark";

/** Every member's avatar, by id. */
export const Avatars = createContext<ReadonlyMap<number, string>>(new Map());

/** Tells the names on a screen who is a bot, and who has drawn an avatar. */
export function Cast({
  session,
  view,
  children,
}: ScreenProps & { children: ComponentChildren }): JSX.Element {
  const { table, you, overview } = view;
  // Of people at other tables a phone is told nothing more, not even that the host hid their avatar.
  const isCurrent = ([member]: [number, string]): boolean =>
    member === you.member || table.seats.some((player) => player?.member === member);
  const avatars =
    table.settings.tables && !overview
      ? new Map([...session.avatars].filter(isCurrent))
      : session.avatars;
  const seats = table.seats.map(
    (player) => player && { ...player, avatar: avatars.get(player.member ?? -1) },
  );
  return (
    <Avatars.Provider value={avatars}>
      <Seated.Provider value={seats}>{children}</Seated.Provider>
    </Avatars.Provider>
  );
}
