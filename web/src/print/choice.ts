import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Deck } from "../deck/api";
import { type Answer, type DeckError, fetchDeck, listDecks, readDeck } from "../deck/api";
import { keptDecks } from "../deck/kept";
import { language, t } from "../i18n";
import { languagesByName } from "../language/names";

const FILE = "chosen file";
const PICTURES = "pictures:";

export interface Printed extends Deck {
  /** For the picture cards: the same cards, with the names of their pictures for terms. */
  pictures?: Deck["cards"];
}

export interface Choice {
  offers: { id: string; name: string }[];
  /** Stays as it was when another cannot be read. */
  deck: Printed | null;
  error: DeckError | null;
  choose: (id: string) => void;
  chooseFile: (file: File) => void;
}

/** Known only of the built-in cards. */
export function languageOf({ id }: Printed): string | undefined {
  const code = id.replace(PICTURES, "");
  return code in LANGUAGES ? code : undefined;
}

function useListedDecks(room: string): Choice["offers"] {
  const [listed, setListed] = useState<Choice["offers"]>([]);
  useEffect(() => {
    listDecks().then((answer) => answer.ok && setListed(answer.value.decks));
  }, []);
  const installed = listed.filter(({ id }) => !(id in LANGUAGES));
  const builtIn = languagesByName().map(([id, name]) => ({ id, name }));
  const pictures = builtIn.map(({ id: code, name }) => ({
    id: PICTURES + code,
    name: t("print.pictures", { language: name }),
  }));
  const kept = useMemo(keptDecks, []).filter(({ summary }) => summary);
  const own = room ? [{ id: "own", name: t("print.own") }] : [];
  return [...own, ...kept, ...installed, ...builtIn, ...pictures];
}

async function fetchPrinted(id: string, room: string): Promise<Answer<Printed>> {
  const kept = keptDecks().find((deck) => deck.id === id);
  if (kept) return readDeck(new Blob([kept.text]));
  if (!id.startsWith(PICTURES)) return fetchDeck(id, room);
  const [words, icons] = await Promise.all([fetchDeck(id), fetchDeck(`${PICTURES}icons`)]);
  if (!words.ok) return words;
  return icons.ok ? { ok: true, value: { ...words.value, pictures: icons.value.cards } } : icons;
}

/** The deck to print: at first the one that the address names, or the reader's built-in one. */
export function useChoice(): Choice {
  const query = new URLSearchParams(location.search);
  const room = query.get("room") ?? "";
  const offers = useListedDecks(room);
  const [deck, setDeck] = useState<Printed | null>(null);
  const [error, setError] = useState<DeckError | null>(null);
  const latest = useRef<Promise<Answer<Deck>> | null>(null);
  const show = async (request: Promise<Answer<Printed>>, label: Partial<Deck>): Promise<void> => {
    latest.current = request;
    const answer = await request;
    if (latest.current !== request) return;
    setError(answer.ok ? null : answer.error);
    if (answer.ok) setDeck({ ...answer.value, ...label });
  };
  const choose = (id: string): void => void show(fetchPrinted(id, room), { id });
  const before = useRef("");
  useEffect(() => {
    // Built-in cards in the reader's language follow a switch.
    if (!before.current) choose(query.get("deck") || language());
    else if (!deck || languageOf(deck) === before.current)
      choose((deck?.pictures ? PICTURES : "") + language());
    before.current = language();
  }, [language()]);
  return {
    offers: deck?.id === FILE ? [...offers, deck] : offers,
    deck,
    error,
    choose,
    chooseFile: (file) => show(readDeck(file), { id: FILE, name: file.name }),
  };
}
