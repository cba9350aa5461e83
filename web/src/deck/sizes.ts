import { isKey, type Key, language, t } from "../i18n";
import type { DeckSummary } from "../protocol";

export const WORDS_PER_ROW = 7;
export const ROWS_PER_ROUND = 3;

/** A string with a `count`, or for one thing its variant `KEY.one`. */
export function counted(key: Key, count: number, values: Record<string, string> = {}): string {
  const one = `${key}.one`;
  return t(count === 1 && isKey(one) ? one : key, {
    ...values,
    count: count.toLocaleString(language()),
  });
}

export function sizeInWords({ termCount, faceCount }: DeckSummary): string {
  return termCount ? counted("deck.words", termCount) : counted("deck.rows", faceCount);
}

/** What the name of a room's deck leaves to be said of its size, if anything. */
export function sizeBesideName(id: string, decks: DeckSummary[], builtIn?: DeckSummary): string {
  if (id === "") return builtIn ? counted("deck.words", builtIn.faceCount * WORDS_PER_ROW) : "";
  const deck = decks.find((other) => other.id === id);
  return !deck || (id === "own" && deck.termCount) ? "" : sizeInWords(deck);
}
