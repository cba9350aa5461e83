import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useDrawer } from "../ui/BotMark";
import "./ink.css";
import { live, type Pace, replay } from "./pace";
import type { Sheet } from "./sheet";
import { show } from "./show";

interface Props {
  sheet: Sheet;
  seat: number;
  label: string;
  /** Replays the drawing within this time. The replay starts when this appears, not when it changes. */
  replayMs?: number;
  /** Over how long each batch of live ink is spread. */
  playOutMs?: number;
  /** In place of either. */
  pace?: Pace;
}

/** A drawing that grows live. It fills its square parent. */
export function Drawing({ sheet, seat, label, replayMs, playOutMs, ...props }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const drawer = useDrawer(seat);
  useLayoutEffect(() => {
    const replays = replayMs && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    const pace = props.pace ?? (replays ? replay(sheet, replayMs) : live(sheet, playOutMs));
    return show(canvas.current as HTMLCanvasElement, sheet, drawer, pace);
  }, [sheet, drawer, !replayMs]);
  return <canvas ref={canvas} class="ink-canvas" role="img" aria-label={label} data-seat={seat} />;
}
