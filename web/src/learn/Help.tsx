import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { lazy, MissingDialog } from "../lazy";
import "./learn.css";

export type Topic = "howto" | "rules";

const TOPICS: Topic[] = ["howto", "rules"];

export const Manual = lazy(() => import("./Manual"), MissingDialog);

/** With `onOpen`, showing the manual is left to the caller. */
export function HelpButtons({ onOpen }: { onOpen?: (topic: Topic) => void }): JSX.Element {
  const [open, setOpen] = useState<Topic | null>(null);
  return (
    <div class="help-buttons">
      {TOPICS.map((topic) => (
        <button key={topic} type="button" class="button" onClick={() => (onOpen ?? setOpen)(topic)}>
          {t(`learn.${topic}`)}
        </button>
      ))}
      {open && <Manual key={open} topic={open} onClose={() => setOpen(null)} />}
    </div>
  );
}
