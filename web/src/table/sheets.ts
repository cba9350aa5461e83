// Telling a player's two sheets apart (R24).
import { isolate, t } from "../i18n";
import type { Secret, Table, View } from "../protocol";
import { drawerOf, nameOf, sheetsOf } from "./screen";

export function sheetNumber(table: Table, seat: number): 1 | 2 {
  return drawerOf(table, seat) === seat ? 1 : 2;
}

/** The seats of one's own sheets, the first one first. */
export function ownSheets({ table, you }: View): number[] {
  return sheetsOf(table)
    .map(({ seat }) => seat)
    .filter((seat) => drawerOf(table, seat) === you.seat);
}

/** The term to draw on a sheet, if it is one's own. */
export function secretFor({ table, you }: View, seat: number): Secret | null {
  if (drawerOf(table, seat) !== you.seat) return null;
  return seat === you.seat ? you.secret : (you.secondSecret ?? null);
}

/** Says which sheet the words are about, where there are two. */
export function aboutSheet(table: Table, seat: number, words: string): string {
  return table.settings.duet ? t("duet.sheet", { words, number: sheetNumber(table, seat) }) : words;
}

/** Points to a drawing that lies on the real table. */
export function onPaper(table: Table, seat: number, key: "paper.look" | "paper.holdUp"): string {
  const names = { name: isolate(nameOf(table, seat)), number: sheetNumber(table, seat) };
  return t(table.settings.duet ? `duet.${key}` : key, names);
}
