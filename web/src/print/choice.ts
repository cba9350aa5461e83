import { useEffect, useRef, useState } from "preact/hooks";
import type { Deck } from "../deck/api";
import { type Answer, type DeckError, fetchDeck, listDecks, readDeck } from "../deck/api";
import { language, t } from "../i18n";

const FILE = "chosen file";

export interface Choice {
  offers: { id: string; name: string }[];
  /** Stays as it was when another cannot be read. */
  deck: Deck | null;
  error: DeckError | null;
  choose: (id: string) => void;
  chooseFile: (file: File) => void;
}

function useListedDecks(room: string): Choice["offers"] {
  const [listed, setListed] = useState<Choice["offers"]>([]);
  useEffect(() => {
    listDecks().then((answer) => answer.ok && setListed(answer.value.decks));
  }, []);
  const named = listed.map(({ id, name }) => ({ id, name: LANGUAGES[id]?.name ?? name }));
  return room ? [{ id: "own", name: t("print.own") }, ...named] : named;
}

/** The deck to print: at first the one that the address names, or the reader's built-in one. */
export function useChoice(): Choice {
  const query = new URLSearchParams(location.search);
  const room = query.get("room") ?? "";
  const offers = useListedDecks(room);
  const [deck, setDeck] = useState<Deck | null>(null);
  const [error, setError] = useState<DeckError | null>(null);
  const latest = useRef<Promise<Answer<Deck>> | null>(null);
  const show = async (request: Promise<Answer<Deck>>, label: Partial<Deck> = {}): Promise<void> => {
    latest.current = request;
    const answer = await request;
    if (latest.current !== request) return;
    setError(answer.ok ? null : answer.error);
    if (answer.ok) setDeck({ ...answer.value, ...label });
  };
  const choose = (id: string): void => void show(fetchDeck(id, room));
  useEffect(() => choose(query.get("deck") || language()), []);
  return {
    offers: deck?.id === FILE ? [...offers, deck] : offers,
    deck,
    error,
    choose,
    chooseFile: (file) => show(readDeck(file), { id: FILE, name: file.name }),
  };
}
