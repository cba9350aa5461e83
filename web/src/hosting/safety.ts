// The safeguards, and how a device brings them along to the next room that it opens.
import { useLayoutEffect } from "preact/hooks";
import type { Session } from "../link/session";
import { forget, recall, remember } from "../storage";

export const SAFEGUARDS = [
  "approveArrivals",
  "madeUpNames",
  "noChat",
  "noAvatars",
  "approveDrawings",
] as const;

export type Safeguard = (typeof SAFEGUARDS)[number];
export type Safety = Partial<Record<Safeguard, boolean>>;

const FIRST_MEMBER = 1;

export function safeguardsOn(safety: Safety): Safeguard[] {
  return SAFEGUARDS.filter((name) => safety[name]);
}

/** Only the one switch is remembered, since the others may be somebody else's choice. */
export function setSafeguard(session: Session, others: Safety, name: Safeguard, on: boolean): void {
  remember("safety", { ...recall<Safety>("safety"), [name]: on });
  session.send({ ...others, [name]: on, type: "safety" });
}

/** A room is this device's own if it saw the room empty and then took the first seat. */
function bringAlong(session: Session): void {
  if (!session.view) return;
  const { table, you } = session.view;
  if (you.member === null) {
    if (!table.host && !table.seats.some(Boolean)) remember("emptyRoom", table.code);
  } else if (recall("emptyRoom") === table.code) {
    forget("emptyRoom");
    const kept = recall<Safety>("safety") ?? {};
    const isNew = you.member === FIRST_MEMBER && you.seat !== null && !safeguardsOn(table).length;
    if (isNew && safeguardsOn(kept).length > 0) session.send({ ...kept, type: "safety" });
  }
}

export function useRememberedSafeguards(session: Session): void {
  useLayoutEffect(() => session.subscribe(() => bringAlong(session)), [session]);
}
