import { lazy } from "../lazy";
import type { View } from "../protocol";

/** R21: all that a host without a seat sees. */
export const Desk = lazy(() => import("./Frame"));

/** A host who plays is sent the overview too, between rounds. */
export function isAtDesk({ you, overview }: View): boolean {
  return Boolean(overview && you.host && !you.plays);
}
