import { t } from "../i18n";
import type { View } from "../protocol";
import { playersOf } from "./screen";

/** How the own request for a seat stands. */
export function prospect({ table, you }: View): string {
  if (you.reclaim?.admitted) return t("reclaim.admitted");
  if (table.settings.tables || table.approveArrivals) return t("hosting.awaited");
  const someoneIsHere = playersOf(table).some(({ present, bot }) => present && !bot);
  return t(someoneIsHere ? "reclaim.waiting" : "reclaim.nobody");
}
