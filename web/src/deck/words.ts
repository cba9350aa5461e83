// This is in the first load. The other words about decks are in sizes.ts.
import { isolate, t } from "../i18n";
import type { DeckSummary } from "../protocol";

/** @param id as in `settings.deck` */
export function deckName(id: string, decks: DeckSummary[]): string {
  if (id === "") return t("deck.builtIn");
  if (id === "pictures") return t("deck.pictures");
  const deck = decks.find((other) => other.id === id);
  if (id !== "own") return isolate(deck?.name ?? id);
  const count = deck?.termCount;
  if (!count) return t("deck.own");
  return t("deck.ownWords", { count });
}
