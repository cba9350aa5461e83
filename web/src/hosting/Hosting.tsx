// What only a host needs, and so is not part of the first load.
import { lazy, MissingDialog } from "../lazy";

const PARTS = ["hosting", "safety", "drawings", "hostLink"] as const;

/** One of the host's dialogs. A number is the member whom the host wants to deal with. */
export type Part = (typeof PARTS)[number] | number;

export function isPart(name: string | number): name is Part {
  return typeof name === "number" || PARTS.some((part) => part === name);
}

export const Hosting = lazy(() => import("./Parts"), MissingDialog);

export const Nudge = lazy(
  () => import("./Nudge"),
  () => null,
);

export const SafetyStrip = lazy(
  () => import("./SafetyStrip"),
  () => null,
);
