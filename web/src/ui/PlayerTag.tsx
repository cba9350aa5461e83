import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { Avatar } from "../avatar/Avatar";
import { type Key, t } from "../i18n";
import { BotMark, Seated, useDrawer } from "./BotMark";

// Heart, circle, triangle, square, diamond and cross: colour alone never tells seats apart.
const SHAPES = [
  "M12 20.5C-2 11 5 .5 12 8c7-7.5 14 3 0 12.5z",
  "M12 3.5a8.5 8.5 0 100 17 8.5 8.5 0 000-17z",
  "M12 4l9 16H3z",
  "M4.5 4.5h15v15h-15z",
  "M12 2.5l8 9.5-8 9.5L4 12z",
  "M10 3h4v7h7v4h-7v7h-4v-7H3v-4h7z",
];

export function colourName(seat: number): string {
  return t(`colour.${seat}` as Key);
}

/** Sets `--seat` and `--ink` for an element and all that it holds. */
export function seatColours(seat: number): Record<string, string> {
  return { "--seat": `var(--seat-${seat})`, "--ink": `var(--ink-${seat})` };
}

/** The avatar of whoever has the seat, unless that is somebody other than `name`. */
export function useAvatar(seat: number, name?: string): string | undefined {
  const player = useContext(Seated)[seat];
  return player && !player.banned && (name ?? player.name) === player.name
    ? player.avatar
    : undefined;
}

/** What stands for a player: their avatar, or else the seat's shape. */
export function SeatShape({ seat, name }: { seat: number; name?: string }): JSX.Element {
  const ink = useAvatar(seat, name);
  const drawer = useDrawer(seat);
  return ink ? <Avatar ink={ink} style={seatColours(drawer)} /> : <PlainShape seat={seat} />;
}

export function PlainShape({ seat }: { seat: number }): JSX.Element {
  const drawer = useDrawer(seat);
  return (
    <svg class="seat-shape" viewBox="0 0 24 24" style={seatColours(drawer)} aria-hidden="true">
      <path d={SHAPES[drawer]} />
    </svg>
  );
}

interface TagProps {
  seat: number;
  name: string;
  /** Shown in place of the name. */
  label?: string;
}

export function PlayerTag({ seat, name, label = name }: TagProps): JSX.Element {
  return (
    <span class="player-tag" style={seatColours(useDrawer(seat))}>
      <SeatShape seat={seat} name={name} />
      <bdi>{label}</bdi>
      <BotMark seat={seat} name={name} />
    </span>
  );
}
