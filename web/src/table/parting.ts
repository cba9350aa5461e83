// Why someone finds themselves outside the room, where that needs a screen of its own.
import { useLayoutEffect } from "preact/hooks";
import { isAtDesk } from "../desk/Desk";
import type { Session } from "../link/session";
import type { View } from "../protocol";
import { forget, recall, remember } from "../storage";

export interface Parting {
  reason: "turnedDown" | "deskMoved" | "wrongKey";
  onRead: () => void;
}

/** What it would mean if the next view were a visitor's. */
function prospectOf(view: View): Parting["reason"] | undefined {
  const { table, you } = view;
  if (you.waiting || (you.reclaim?.applicant && table.settings.tables)) return "turnedDown";
  return isAtDesk(view) ? "deskMoved" : undefined;
}

/** The prospect is stored, because it may come true while the page is closed. */
export function useParting(session: Session, code: string): Parting | undefined {
  const key = `parting.${code}`;
  useLayoutEffect(
    () =>
      session.subscribe(() => {
        const { view, pending } = session;
        if (!view?.you.member) return;
        const prospect = pending.some(({ type }) => type === "leave")
          ? undefined
          : prospectOf(view);
        if (prospect === recall(key)) return;
        if (prospect) remember(key, prospect);
        else forget(key);
      }),
    [session],
  );
  const { losses, view } = session;
  const refused = losses.untold.filter(({ command }) => command?.type === "takeHost");
  const stored = view?.you.member ? undefined : recall<Parting["reason"]>(key);
  const reason = refused.length > 0 ? "wrongKey" : stored;
  const onRead = (): void => {
    // Without the last standing, the same news is not told again as a removal.
    if (stored) for (const told of [key, `standing.${code}`]) forget(told);
    losses.markTold(refused);
  };
  return reason && { reason, onRead };
}
