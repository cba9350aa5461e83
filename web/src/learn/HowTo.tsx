import type { JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import { t } from "../i18n";
import { PICTURES } from "./pictures";
import { Variant } from "./variant";

const COMMON = ["howto.secret", "howto.draw", "howto.guess"] as const;
const USUAL = [...COMMON, "howto.stars", "howto.finish"] as const;
const GENTLE = [...COMMON, "gentle.howto.stars", "gentle.howto.finish"] as const;

const DUET = [
  "duet.howto.secret",
  "howto.draw",
  "duet.howto.guess",
  "duet.howto.stars",
  "duet.howto.rank",
] as const;

/** All cards lie on top of each other, so the buttons stay put whatever the length of a text. */
export function HowTo(props: { onRules: () => void; onDone: () => void }): JSX.Element {
  const [shown, setShown] = useState(0);
  const { gentle, duet } = useContext(Variant);
  const cards = duet ? DUET : gentle ? GENTLE : USUAL;
  const last = shown === cards.length - 1;
  return (
    <>
      <div class="howto" aria-live="polite">
        {cards.map((card, index) => (
          <section key={card} aria-hidden={index !== shown}>
            <div class="howto-picture on-paper" aria-hidden="true">
              {index === shown && PICTURES[card]()}
            </div>
            <h3>{t(card)}</h3>
            <p>{t(`${card}.text`)}</p>
            <p class="howto-tip">{t(`${card}.tip`)}</p>
          </section>
        ))}
      </div>
      <div class="howto-steps">
        {cards.map((card, index) => (
          <button
            key={card}
            type="button"
            aria-label={t(card)}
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
