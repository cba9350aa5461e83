import type { JSX } from "preact";
import { t } from "../i18n";
import type { Table } from "../protocol";
import { STOPWATCH } from "../table/Stragglers";
import { Icon } from "../ui/Icon";

/** How much time the coming round will give. */
export function TimeAhead({ table }: { table: Table }): JSX.Element | null {
  const seconds = table.duet?.timeLimitS;
  if (!seconds) return null;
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
