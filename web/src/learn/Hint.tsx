import type { JSX } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { type Key, t } from "../i18n";
import type { Settings } from "../protocol";
import { recall, remember } from "../storage";
import { Sheep } from "../ui/Sheep";
import { Variant } from "./variant";
import "./learn.css";

type HintId = "draw" | "guess" | "row" | "bonus";

function keyOf(id: HintId, { gentle, duet }: Partial<Settings>): Key {
  if (duet && id !== "bonus") return `duet.hint.${id}`;
  // These two speak of costs and of speed, which gentle scoring does not know.
  return gentle && (id === "draw" || id === "guess") ? `gentle.hint.${id}` : `hint.${id}`;
}

/** A hint's words while it is due, unless this device had seen them before the caller appeared. */
export function useHint(id: HintId, due = true, values?: Record<string, number>): string {
  const key = keyOf(id, useContext(Variant));
  const [seen] = useState(() => recall(key));
  useLayoutEffect(() => {
    if (due) remember(key, true);
  }, [key, due]);
  return due && !seen ? t(key, values) : "";
}

/** Comes and goes with its parent, so nothing moves while it is being read. */
export function Hint({ id }: { id: HintId }): JSX.Element | null {
  const words = useHint(id);
  if (!words) return null;
  return (
    <p class="first-hint" role="note">
      <Sheep />
      {words}
    </p>
  );
}
