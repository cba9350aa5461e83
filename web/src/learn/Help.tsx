import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { loadManual, t } from "../i18n";
import { lazy } from "../lazy";
import "./learn.css";

export type Topic = "howto" | "rules";

const TOPICS: Topic[] = ["howto", "rules"];

export const Manual = lazy(async () => (await Promise.all([import("./Manual"), loadManual()]))[0]);

export function HelpButtons(): JSX.Element {
  const [open, setOpen] = useState<Topic | null>(null);
  return (
    <div class="help-buttons">
      {TOPICS.map((topic) => (
        <button key={topic} type="button" class="button" onClick={() => setOpen(topic)}>
          {t(`learn.${topic}`)}
        </button>
      ))}
      {open && <Manual key={open} topic={open} onClose={() => setOpen(null)} />}
    </div>
  );
}
