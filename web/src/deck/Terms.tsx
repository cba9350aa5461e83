import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import type { Deck } from "./api";
import { type Answer, deckErrorText, fetchDeck } from "./api";

function Faces({ deck }: { deck: Deck }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the list scrolls, by keyboard too
    <ul tabIndex={0}>
      {deck.cards.flatMap(({ level, faces }, card) =>
        faces.map((terms, side) => (
          <li key={`${card} ${side}`} style={{ borderColor: `var(--level-${level}, var(--line))` }}>
            {terms.join(" · ")}
          </li>
        )),
      )}
    </ul>
  );
}

/** The host plays too, so the terms are fetched only when asked for. */
export function Terms({ id, room }: { id: string; room: string }): JSX.Element {
  const [answer, setAnswer] = useState<Answer<Deck> | null>(null);
  return (
    <details
      class="deck-terms"
      onToggle={(event) => event.currentTarget.open && fetchDeck(id, room).then(setAnswer)}
    >
      <summary>{t("deck.terms")}</summary>
      {answer?.ok && <Faces deck={answer.value} />}
      {answer?.ok === false && <p class="lacking">{deckErrorText(answer.error)}</p>}
    </details>
  );
}
