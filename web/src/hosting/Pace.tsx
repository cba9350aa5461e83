// The host's say over the clock and the seating.
import type { JSX } from "preact";
import { t } from "../i18n";
import type { View } from "../protocol";
import type { ScreenProps } from "../table/screen";
import { isSeated, type Someone } from "./people";

const HOST_MOVES = ["advance", "reseat", "replace", "lastCall", "skip"] as const;

/** The clock also stands while no player is there. Only the host's pause rules out every move. */
export function isPausedByHost({ table, you }: View): boolean {
  return table.paused && !HOST_MOVES.some((move) => you.may.includes(move));
}

export function TimeButtons({ session, view }: ScreenProps): JSX.Element | null {
  const { may } = view.you;
  if (!may.includes("moreTime") && !may.includes("lastCall")) return null;
  return (
    <div class="host-time">
      {may.includes("moreTime") && (
        <button type="button" class="button" onClick={() => session.send({ type: "moreTime" })}>
          {t("hosting.moreTime")}
        </button>
      )}
      <button
        type="button"
        class="button"
        disabled={!may.includes("lastCall")}
        onClick={() => session.send({ type: "lastCall" })}
      >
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
