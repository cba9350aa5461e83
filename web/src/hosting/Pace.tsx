// The host's say over the clock and the seating.
import type { JSX } from "preact";
import { t } from "../i18n";
import type { View } from "../protocol";
import type { ScreenProps } from "../table/screen";
import { isSeated, type Someone } from "./people";

export function TimeButtons(props: ScreenProps & { onLastCall?: () => void }): JSX.Element | null {
  const { session, view } = props;
  const { may } = view.you;
  const lastCall = (): void => {
    session.send({ type: "lastCall" });
    props.onLastCall?.();
  };
  if (!may.includes("moreTime") && !may.includes("lastCall")) return null;
  return (
    <div class="host-time">
      {may.includes("moreTime") && (
        <button type="button" class="button" onClick={() => session.send({ type: "moreTime" })}>
          {t("hosting.moreTime")}
        </button>
      )}
      <button type="button" class="button" disabled={!may.includes("lastCall")} onClick={lastCall}>
        {t("hosting.lastCall")} <small>{t("hosting.lastCall.help")}</small>
      </button>
    </div>
  );
}

/** Those with a place but no seat in this round. */
export function sittingOut({ overview }: View): Someone[] {
  return overview?.people.filter((person) => !isSeated(person) && !person.gone) ?? [];
}

export function Reseat({ session, view }: ScreenProps): JSX.Element | null {
  if (!view.you.may.includes("reseat") || sittingOut(view).every(({ away }) => away)) return null;
  const sent = (): boolean => session.pending.some(({ type }) => type === "reseat");
  return (
    <button type="button" class="button" onClick={() => sent() || session.send({ type: "reseat" })}>
      {t("hosting.reseat")}
    </button>
  );
}
