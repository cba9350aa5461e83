import { createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import { t } from "../i18n";
import type { Seat } from "../protocol";

export const ROBOT = "M5 8h14v12H5zM12 8V3M9 13v1M15 13v1M1.5 12v4M22.5 12v4";

export type Sitter = Pick<Seat, "name" | "bot" | "drawer"> & { banned?: boolean; avatar?: string };

/** Who sits at the table on show. */
export const Seated = createContext<(Sitter | null)[]>([]);

/** The seat whose colour and shape this one wears: its own, unless it holds a second sheet (R24). */
export function useDrawer(seat: number): number {
  return useContext(Seated)[seat]?.drawer ?? seat;
}

/** A robot's head, if a bot of that name has the seat: a person may have had it before. */
export function BotMark({ seat, name }: { seat: number; name: string }): JSX.Element | null {
  const player = useContext(Seated)[seat];
  if (!player?.bot || player.name !== name) return null;
  return (
    <svg class="icon bot-mark" viewBox="0 0 24 24" role="img" aria-label={t("bot.title")}>
      <path d={ROBOT} />
    </svg>
  );
}
