import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isolate, t } from "../i18n";
import { rescueFocus } from "../ui/focus";
import { PENCIL } from "../ui/signs";
import type { DeckError } from "./api";
import { forgetKept, type Kept, keep, keptDecks } from "./kept";
import { Forget, IconButton, Refusal } from "./parts";
import { type DialogProps, play } from "./play";
import { sizeInWords } from "./sizes";
import { currentWork, setWork } from "./work";

const SHOWN_AT_FIRST = 3;

/** The decks kept on this device. One tap plays one. */
export function Shelf(props: DialogProps & { mayEdit: boolean }): JSX.Element | null {
  const { view, mayEdit, onClose } = props;
  const [decks, setDecks] = useState(keptDecks);
  const [limit, setLimit] = useState(SHOWN_AT_FIRST);
  const [busyId, setBusyId] = useState("");
  const [refused, setRefused] = useState<{ id: string; error: DeckError }>();
  // Its settings may have been changed below the shelf since that was drawn.
  const latest = (shown: Kept): Kept => keptDecks().find(({ id }) => id === shown.id) ?? shown;
  const use = async (deck: Kept): Promise<void> => {
    if (busyId) return;
    setBusyId(deck.id);
    const answer = await play(props, deck.text, deck.setup);
    setBusyId("");
    if (answer.ok) {
      keep({ ...deck, room: view.table.code });
      if (!currentWork()) onClose();
    } else if (answer.error.code === "deck_too_small" && !currentWork()) {
      setWork({ ...deck, isTooFew: true });
    } else setRefused({ id: deck.id, error: answer.error });
  };
  const forget = (id: string): void => {
    forgetKept(id);
    setDecks(keptDecks());
    requestAnimationFrame(() => rescueFocus(".deck-footer .primary"));
  };
  if (!decks.length) return null;
  return (
    <section class="deck-shelf">
      <h3>{t("deck.kept")}</h3>
      <ul class="deck-options">
        {decks.slice(0, limit).map((deck) => (
          <li key={deck.id}>
            <div class="deck-line">
              <button
                type="button"
                class="deck-option"
                aria-busy={busyId === deck.id}
                disabled={!deck.summary && !mayEdit}
                onClick={() => (deck.summary ? use(latest(deck)) : setWork(deck))}
              >
                <span>
                  <b dir="auto">{deck.name}</b>{" "}
                  <small>{deck.summary ? sizeInWords(deck.summary) : t("deck.unfinished")}</small>
                </span>{" "}
                {deck.summary && <em>{busyId === deck.id ? "…" : t("deck.kept.play")}</em>}
              </button>
              <IconButton
                path={PENCIL}
                label={t("deck.edit", { name: isolate(deck.name) })}
                disabled={!mayEdit}
                onClick={() => setWork(latest(deck))}
              />
              <Forget name={deck.name} forget={() => forget(deck.id)} />
            </div>
            {refused?.id === deck.id && <Refusal error={refused.error} />}
          </li>
        ))}
      </ul>
      {decks.length > limit && (
        <button type="button" class="deck-link" onClick={() => setLimit(Infinity)}>
          {t("deck.more", { count: decks.length - limit })}
        </button>
      )}
    </section>
  );
}
