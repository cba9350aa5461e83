import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { isolate, t } from "../i18n";
import { errorText } from "./errors";
import { HappeningLines } from "./HappeningLines";
import { ReclaimRequest } from "./Reclaim";
import type { ScreenProps } from "./screen";

const SHOWN_MS = 4500;

/** True for a while after `value` has changed. */
function useFresh(value: unknown): boolean {
  const seen = useRef(value);
  const [fresh, setFresh] = useState(false);
  useEffect(() => {
    if (seen.current === value) return;
    seen.current = value;
    setFresh(true);
    const timer = setTimeout(() => setFresh(false), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return fresh;
}

/** Refusals, changes of people, and breaks in play. Taps go through to the screen below. */
export function Toasts({ session, view }: ScreenProps): JSX.Element {
  const { refusal } = session;
  const { notice } = view.table;
  const stalled = session.stalledAtMs !== null;
  const refused = useFresh(refusal);
  const noticed = useFresh(notice?.id);
  return (
    <div class="toasts">
      <div role="alert">
        {refused && refusal && <p class="problem">{errorText(refusal.code)}</p>}
      </div>
      <div role="status">
        <HappeningLines session={session} />
        <ReclaimRequest session={session} view={view} />
        {stalled && (
          <p class="stalled">
            <b>{t("link.stalled")}</b> {t("link.stalled.help")}
          </p>
        )}
        {!stalled && session.status !== "online" && (
          <p class="reconnecting">{t("link.reconnecting")}</p>
        )}
      </div>
    </div>
  );
}
