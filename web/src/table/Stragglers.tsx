import type { JSX } from "preact";
import { t } from "../i18n";
import { useRoomElapsed } from "../link/hooks";
import type { View } from "../protocol";
import { Icon } from "../ui/Icon";
import { useNoticed } from "../ui/useNoticed";
import type { ScreenProps } from "./screen";

export const STOPWATCH = "M12 6a7.5 7.5 0 100 15 7.5 7.5 0 000-15zM12 10v4l2 1M10 2.5h4";
const URGENT_S = 30;
const EXTENSION_S = 60;

function Clock(
  props: Pick<ScreenProps, "session"> & { leftMs: number; label: string },
): JSX.Element {
  const elapsedMs = useRoomElapsed(props.session, 250);
  const seconds = Math.max(0, Math.ceil((props.leftMs - elapsedMs) / 1000));
  return (
    <span
      class={seconds <= URGENT_S ? "clock urgent" : "clock"}
      role="timer"
      aria-label={props.label}
    >
      <Icon path={STOPWATCH} />
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
    </span>
  );
}

/** R23: what a playing host can do when they are done, and a child has wandered off. */
function wayOn({ table, you }: View): "lastCall" | "advance" | undefined {
  const own = table.seats[you.seat ?? -1];
  const inPlay = table.phase === "play";
  const type = inPlay ? "lastCall" : "advance";
  const isWaiting = inPlay ? own?.finished && table.timeLeftMs === null : own?.ready;
  return isWaiting && !table.settings.tables && you.may.includes(type) ? type : undefined;
}

/** It takes no tap that was meant for what stood here before. */
function GoOn({
  session,
  type,
}: Pick<ScreenProps, "session"> & { type: "lastCall" | "advance" }): JSX.Element {
  const noticed = useNoticed();
  const isSent = session.pending.some((command) => command.type === type);
  return (
    <button
      type="button"
      class="button"
      disabled={!noticed || isSent}
      onClick={() => session.send({ type })}
    >
      {t(type === "lastCall" ? "hosting.lastCall" : "gentle.goOn")}
    </button>
  );
}

/** R18: whichever clock runs out first, and the buttons that start and extend a countdown. */
export function Stragglers({ session, view }: ScreenProps): JSX.Element | null {
  const { countdown, timeLeftMs } = view.table;
  const leftMs = Math.min(countdown?.leftMs ?? Infinity, timeLeftMs ?? Infinity);
  // A pair's clock is its own, and cutting it short would only cost stars.
  const mayStart =
    view.you.may.includes("countdown") && !(view.table.settings.duet && timeLeftMs !== null);
  const onward = mayStart ? undefined : wayOn(view);
  if (leftMs === Infinity && !mayStart && !onward) return null;
  // The time limit may leave room for only a part of the extra minute.
  const seconds = Math.min(EXTENSION_S, Math.ceil(((timeLeftMs ?? Infinity) - leftMs) / 1000));
  const label = t(leftMs === timeLeftMs ? "clock.limit" : "clock.countdown");
  return (
    <div class="stragglers">
      {leftMs < Infinity && <Clock session={session} leftMs={leftMs} label={label} />}
      {onward && <GoOn session={session} type={onward} />}
      {mayStart && (
        <button
          type="button"
          class="button"
          aria-label={t("clock.start")}
          onClick={() => session.send({ type: "countdown" })}
        >
          {t("clock.countdown")}
        </button>
      )}
      {view.you.may.includes("extend") && (
        <button
          type="button"
          class="button"
          aria-label={t("clock.extend.label", { seconds })}
          onClick={() => session.send({ type: "extend" })}
        >
          {t("clock.extend", { seconds })}
        </button>
      )}
    </div>
  );
}
