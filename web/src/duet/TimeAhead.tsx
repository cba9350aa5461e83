import type { JSX } from "preact";
import { t } from "../i18n";
import type { Table } from "../protocol";
import { STOPWATCH } from "../table/Stragglers";
import { Icon } from "../ui/Icon";

/** R24, by level. Views have no clock before the deal. */
const LIMITS_S = [150, 120, 90, 70];

/** How much time the coming round will give. */
export function TimeAhead({ table: { settings, round } }: { table: Table }): JSX.Element | null {
  const seconds = LIMITS_S[(settings.levels[round - 1] ?? 0) - 1];
  if (settings.gentle || !seconds) return null;
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return (
    <p class="time-ahead">
      <b>
        <Icon path={STOPWATCH} />
        {time}
      </b>{" "}
      {t("duet.time")}
    </p>
  );
}
