// The words at a place in the holder, as text.
import { isolateIfMixed, language } from "../i18n";
import type { Face, Guess, Secret } from "../protocol";

export const LETTERS = "ABC";
export const NUMBERS = [1, 2, 3, 4, 5, 6, 7];

/** A vocabulary has two, and so has a TV with a second language. Any other face reads the same in each. */
export type Column = "terms" | "other" | "both";

export function isAt(
  place: Secret | Guess | null | undefined,
  { letter, number }: Secret,
): boolean {
  return place?.letter === letter && place.number === number;
}

/** The reader's if the face has it, and then the second language of a TV. "*" is an own deck's. */
export function languagesOf(face: Face | undefined): string[] {
  const isOwn = (code: string): number => Number(code === language());
  return Object.keys(face?.terms ?? {}).sort((a, b) => isOwn(b) - isOwn(a));
}

export function termsOf(face: Face | undefined, which = 0): string[] {
  return face?.terms[languagesOf(face)[which] ?? ""] ?? [];
}

/** One word, or two that differ. */
export function wordsAt(faces: Face[], { letter, number }: Secret, column: Column): string[] {
  const face = faces[letter];
  const first = termsOf(face)[number - 1] ?? "";
  const other = (face?.other ?? termsOf(face, 1))[number - 1] || first;
  if (column === "both") return [...new Set([first, other])];
  return [column === "other" ? other : first];
}

export function termAt(faces: Face[], place: Secret, column: Column = "both"): string {
  const words = wordsAt(faces, place, column);
  return (words.length > 1 ? words.map(isolateIfMixed) : words).join(" · ");
}

/** The word that was tapped. A guess from an older client has only its number. */
export function guessedTerm(faces: Face[], { letter, number }: Guess, column: Column): string {
  return letter === undefined ? `${number}` : termAt(faces, { letter, number }, column);
}

/** Without the soft hyphens, which only a page can use. */
export function plain(word: string): string {
  return word.replace(/\u00ad/g, "");
}
