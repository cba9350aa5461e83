import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { type Answer, type Deck, fetchDeck } from "./api";
import { Fold, Refusal } from "./parts";

function Faces({ id }: { id: string }): JSX.Element | null {
  const [answer, setAnswer] = useState<Answer<Deck>>();
  useEffect(() => void fetchDeck(id).then(setAnswer), []);
  if (!answer?.ok) return <Refusal error={answer?.error} />;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the list scrolls, by keyboard too
    <ul class="deck-terms" tabIndex={0}>
      {answer.value.cards.flatMap(({ level, faces }, card) =>
        faces.map((terms, side) => (
          <li key={`${card} ${side}`} style={{ borderColor: `var(--level-${level}, var(--line))` }}>
            {terms.join(" · ")}
          </li>
        )),
      )}
    </ul>
  );
}

/** Those of a built-in or installed deck. The host plays too, so they show only when asked for. */
export function Terms({ id }: { id: string }): JSX.Element {
  return (
    <Fold title={t("deck.terms")}>
      <Faces key={id} id={id} />
    </Fold>
  );
}
