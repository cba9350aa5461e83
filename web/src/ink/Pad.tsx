import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useSession } from "../link/hooks";
import type { Session } from "../link/session";
import "./ink.css";
import { listenForPointers } from "./input";
import { atOnce } from "./pace";
import { show } from "./show";

/** The player's own sheet, to draw on. It fills its square parent. */
export function Pad({ session, label }: { session: Session; label: string }): JSX.Element {
  useSession(session);
  const canvas = useRef<HTMLCanvasElement>(null);
  const seat = session.view?.you.seat ?? 0;
  const sheet = session.ownSheet();
  useLayoutEffect(() => {
    if (canvas.current && sheet) return show(canvas.current, sheet, seat, atOnce(sheet));
  }, [sheet, seat]);
  // The pen outlasts the round, and a new sheet must take ink.
  useLayoutEffect(() => {
    if (session.pen.isEmpty) session.pen.putEraserAway();
  }, [session]);
  useLayoutEffect(
    () => listenForPointers(canvas.current as HTMLCanvasElement, session.pen),
    [session],
  );
  return (
    <canvas
      ref={canvas}
      class="ink-canvas ink-pad"
      role="img"
      aria-label={label}
      data-seat={seat}
      data-tool={session.mayDraw() ? session.pen.tool : "none"}
    />
  );
}
