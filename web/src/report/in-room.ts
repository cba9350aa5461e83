import type { View } from "../protocol";
import { playersOf } from "../table/screen";
import type { Reportable } from "./ReportButton";

/** Everybody else whose name this screen can have shown. */
export function reportableIn({ table, you, overview }: View): Reportable {
  const people = [
    ...playersOf(table),
    ...(overview?.people ?? []),
    ...(table.standings ?? []),
    ...table.audience,
    ...you.guests,
    ...(table.host ? [table.host] : []),
  ];
  return {
    path: `r/${table.code}`,
    names: people.map(({ name }) => name).filter((name) => name !== you.name),
    round: table.phase === "play" || table.phase === "result" ? table.round : undefined,
  };
}
