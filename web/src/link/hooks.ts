import { useEffect, useLayoutEffect, useReducer } from "preact/hooks";
import type { Session } from "./session";

export function useRedraw(): () => void {
  return useReducer<number, void>((count) => count + 1, 0)[1];
}

/** Renders the component again when the session changes, at most once a frame. */
export function useSession(session: Session): void {
  const redraw = useRedraw();
  useLayoutEffect(() => {
    let frame = 0;
    const unsubscribe = session.subscribe(() => {
      frame ||= requestAnimationFrame(() => {
        frame = 0;
        redraw();
      });
    });
    return () => {
      unsubscribe();
      cancelAnimationFrame(frame);
    };
  }, [session]);
}

/** Milliseconds of the room's clock since the view came. Renders again every `everyMs` of ours. */
export function useRoomElapsed(session: Session, everyMs: number): number {
  const redraw = useRedraw();
  const table = session.view?.table;
  const rate = table && !table.paused ? table.clockRate : 0;
  useEffect(() => {
    if (rate === 0) return;
    const timer = setInterval(redraw, everyMs);
    return () => clearInterval(timer);
  }, [rate, everyMs]);
  return Math.max(0, (session.stalledAtMs ?? performance.now()) - session.viewAtMs) * rate;
}
