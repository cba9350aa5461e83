import { type ComponentChildren, createContext, type JSX } from "preact";
import type { ScreenProps } from "../table/screen";
import { Seated } from "../ui/BotMark";

/** Every member's avatar, by id. */
export const Avatars = createContext<ReadonlyMap<number, string>>(new Map());

/** Tells the names on a screen who is a bot, and who has drawn an avatar. */
export function Cast({
  session: { avatars },
  view,
  children,
}: ScreenProps & { children: ComponentChildren }): JSX.Element {
  const seats = view.table.seats.map(
    (player) => player && { ...player, avatar: avatars.get(player.member ?? -1) },
  );
  return (
    <Avatars.Provider value={avatars}>
      <Seated.Provider value={seats}>{children}</Seated.Provider>
    </Avatars.Provider>
  );
}
