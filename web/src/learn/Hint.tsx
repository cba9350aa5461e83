import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { recall, remember } from "../storage";
import { Sheep } from "../ui/Sheep";
import "./learn.css";

type HintId = "draw" | "guess" | "row" | "bonus";

/** A hint's words while it is due, unless this device had seen them before the caller appeared. */
export function useHint(id: HintId, due = true, values?: Record<string, number>): string {
  const [seen] = useState(() => recall(`hint.${id}`));
  useLayoutEffect(() => {
    if (due) remember(`hint.${id}`, true);
  }, [id, due]);
  return due && !seen ? t(`hint.${id}`, values) : "";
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
