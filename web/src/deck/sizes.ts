import { t } from "../i18n";
import type { DeckSummary } from "../protocol";

export const WORDS_PER_ROW = 7;
export const ROWS_PER_ROUND = 3;

export function sizeInWords({ termCount, faceCount }: DeckSummary): string {
  return termCount ? t("deck.words", { count: termCount }) : t("deck.rows", { count: faceCount });
}

/** What the name of a room's deck leaves to be said of its size, if anything. */
export function sizeBesideName(id: string, decks: DeckSummary[], builtIn?: DeckSummary): string {
  if (id === "")
    return builtIn ? t("deck.words", { count: builtIn.faceCount * WORDS_PER_ROW }) : "";
  const deck = decks.find((other) => other.id === id);
  return !deck || (id === "own" && deck.termCount) ? "" : sizeInWords(deck);
}
