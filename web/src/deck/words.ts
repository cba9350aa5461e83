import { isolate, t } from "../i18n";
import type { DeckSummary } from "../protocol";

/** @param id as in `settings.deck` */
export function deckName(id: string, decks: DeckSummary[]): string {
  if (id === "") return t("deck.builtIn");
  if (id === "own") return t("deck.own");
  return isolate(decks.find((deck) => deck.id === id)?.name ?? id);
}

export function facesInWords(count: number): string {
  return t(count === 1 ? "deck.face" : "deck.faces", { count });
}

export function missingInWords(count: number): string {
  return t(count === 1 ? "deck.missing.one" : "deck.missing", { count });
}
