// The decks that this device keeps for next time, the latest first.
import type { DeckSummary } from "../protocol";
import { recall, remember } from "../storage";
import { currentWork, isWork, type Setup, setWork, store, type Work } from "./work";

export interface Kept extends Work {
  name: string;
  /** There if the deck is ready to play. Its text is then its clean file. */
  summary?: DeckSummary;
  /** The room whose own deck it is. */
  room?: string;
}

const KEY = "deck.kept";
const DECKS_MAX = 40;
/** Leaves room for the deck in the works, and for all else that a browser stores for us. */
const CHARACTERS_MAX = 1_200_000;

export function keptDecks(): Kept[] {
  const stored = recall<Kept[]>(KEY);
  return Array.isArray(stored) ? stored.filter(isWork) : [];
}

export function keptWithFile(file: string | undefined): Kept | undefined {
  return keptDecks().find(({ text, summary }) => summary && text === file);
}

/** False if there is no room. No older deck gives way unasked. */
export function keep(deck: Kept): boolean {
  const before = keptDecks();
  const others = before
    .filter(
      ({ id, text, summary }) => id !== deck.id && !(summary && deck.summary && text === deck.text),
    )
    .map((other) => (other.room === deck.room ? { ...other, room: undefined } : other));
  const decks = [deck, ...others];
  if (decks.length > DECKS_MAX || JSON.stringify(decks).length > CHARACTERS_MAX) return false;
  if (store(KEY, decks)) return true;
  remember(KEY, before);
  return false;
}

/** Ends the work on a deck. False if there is no room for it, so that it has to stay at hand. */
export function putAway(deck: Kept): boolean {
  // First, since the work may take the very room that is needed.
  setWork(undefined);
  if (keep(deck)) return true;
  setWork({ ...deck, isUnkept: true });
  return false;
}

/** A deck that had found no room gets another try. */
export function forgetKept(id: string): void {
  remember(
    KEY,
    keptDecks().filter((deck) => deck.id !== id),
  );
  const { isUnkept, ...waiting } = currentWork() ?? {};
  if (isUnkept) putAway(waiting as Kept);
}

/** What the host changes about a room's own deck holds for next time too. */
export function keepSetup(room: string, changes: Setup): void {
  const deck = keptDecks().find((other) => other.room === room);
  if (deck) keep({ ...deck, setup: { ...deck.setup, ...changes } });
}
