import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { PICTURES } from "./pictures";

const CARDS = ["secret", "draw", "guess", "stars", "finish"] as const;

/** All cards lie on top of each other, so the buttons stay put whatever the length of a text. */
export function HowTo(props: { onRules: () => void; onDone: () => void }): JSX.Element {
  const [shown, setShown] = useState(0);
  const last = shown === CARDS.length - 1;
  return (
    <>
      <div class="howto" aria-live="polite">
        {CARDS.map((card, index) => (
          <section key={card} aria-hidden={index !== shown}>
            <div class="howto-picture on-paper" aria-hidden="true">
              {index === shown && PICTURES[card]()}
            </div>
            <h3>{t(`howto.${card}`)}</h3>
            <p>{t(`howto.${card}.text`)}</p>
            <p class="howto-tip">{t(`howto.${card}.tip`)}</p>
          </section>
        ))}
      </div>
      <div class="howto-steps">
        {CARDS.map((card, index) => (
          <button
            key={card}
            type="button"
            aria-label={t(`howto.${card}`)}
            aria-current={index === shown}
            onClick={() => setShown(index)}
          />
        ))}
      </div>
      <div class="dialog-actions">
        <button type="button" class="button" onClick={last ? props.onRules : props.onDone}>
          {t(last ? "howto.rules" : "howto.skip")}
        </button>
        <button
          type="button"
          class="button primary"
          autofocus
          onClick={last ? props.onDone : () => setShown(shown + 1)}
        >
          {t(last ? "howto.done" : "howto.next")}
        </button>
      </div>
    </>
  );
}
