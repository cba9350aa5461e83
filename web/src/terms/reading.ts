// How this device shows terms: which column of a vocabulary, and pictures or words.
import { setPreference } from "../feel/changes";
import type { Face, Secret, Table } from "../protocol";
import { recall } from "../storage";
import { type Column, languagesOf } from "./words";

export const LOOKS = ["pictures", "both", "words"] as const;
export type Look = (typeof LOOKS)[number];

type OneColumn = Exclude<Column, "both">;

/** The TV and the wall are for everyone, whatever was chosen in another window of their browser. */
export function isSharedScreen(): boolean {
  return location.pathname.endsWith("/tv");
}

export function look(): Look {
  return (!isSharedScreen() && recall<Look>("look")) || "both";
}

export function setLook(chosen: Look): void {
  setPreference("look", chosen);
}

export function hasPictures({ holder }: Table): boolean {
  return holder?.some((face) => face.pictures) ?? false;
}

/** Whether the screen has to make sense to somebody who cannot read. */
export function showsPictures(table: Table): boolean {
  return hasPictures(table) && look() !== "words";
}

export function pictureUrl(name: string): string {
  return `pictures/${name}.svg`;
}

/** The name of the picture to show for a term, if any. */
export function pictureAt(faces: Face[], { letter, number }: Secret): string | undefined {
  return look() === "words" ? undefined : faces[letter]?.pictures?.[number - 1];
}

export function setColumn({ code }: Table, column: OneColumn): void {
  setPreference("column", { code, column });
}

export function secretColumn({ code, settings }: Table): OneColumn {
  const chosen = recall<{ code: string; column: OneColumn }>("column");
  return settings.columnChoice && chosen?.code === code ? chosen.column : "terms";
}

/** For a screen that several people read. Both columns would spoil guessing in the other. */
export function sharedColumn({ settings, holder }: Table): Column {
  const isBilingual =
    holder?.some((face) => languagesOf(face).length > 1) && !holder.some((face) => face.other);
  if (settings.columnChoice || isBilingual) return "both";
  return settings.guessInOther ? "other" : "terms";
}

export function holderColumn(table: Table): Column {
  if (isSharedScreen()) return sharedColumn(table);
  const own = secretColumn(table);
  if (!table.settings.guessInOther) return own;
  return own === "terms" ? "other" : "terms";
}
