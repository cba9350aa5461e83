// What the lobby says of a game for two (R24). It is part of the first load.
import { t } from "../i18n";
import type { Table } from "../protocol";
import { hasBots, hostName, playersOf } from "../table/screen";

/** How many people sit at a table that could become a game for two; 0 at any other. */
function peopleOf(table: Table): number {
  return table.settings.tables || table.host || hasBots(table) ? 0 : playersOf(table).length;
}

export function offersDuet(table: Table): boolean {
  return peopleOf(table) === 2 && !table.settings.duet;
}

/** What one or two people are waiting for. */
export function outlookForTwo(table: Table, hosts = false): string | undefined {
  const people = peopleOf(table);
  if (people === 1) return `${t("duet.alone")} ${hosts ? t("bot.suggest") : ""}`;
  if (people !== 2) return undefined;
  const host = { name: hostName(table) };
  if (offersDuet(table)) return t(hosts ? "duet.offer" : "duet.offered", host);
  const best = table.duetBest ? t("duet.best", { total: table.duetBest }) : "";
  return `${t(hosts ? "duet.chosen" : "duet.hostStarts", host)} ${best}`;
}
