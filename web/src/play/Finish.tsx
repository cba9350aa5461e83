import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { Hint } from "../learn/Hint";
import { type ScreenProps, worthGuessing } from "../table/screen";
import { Dialog } from "../ui/Dialog";
import { starsInWords, Token } from "../ui/Token";
import { PlainFinish } from "./PlainFinish";
import { listNames } from "./Tiles";

export function BlackTokens({ stars }: { stars: number[] }): JSX.Element {
  return (
    <span class="black-tokens">
      {stars.length > 0 && t("finish.left")}
      {stars.map((value, index) => (
        <Token key={index} stars={value} />
      ))}
    </span>
  );
}

function TokenChoice({
  session,
  view,
  onClose,
}: ScreenProps & { onClose: () => void }): JSX.Element {
  const { table, you } = view;
  const left = you.may.includes("takeToken") ? (table.tokens?.black ?? []) : [];
  const best = Math.max(0, ...left);
  const [chosen, setWish] = useState(best);
  const offered = [...new Set(left), 0];
  const taken = !offered.includes(chosen);
  const wish = taken ? best : chosen;
  const finish = (): void => {
    session.send({ type: "finish", stars: wish });
    onClose();
  };
  const confirmByKey = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || event.repeat) return;
    event.preventDefault();
    finish();
  };
  const unguessed = you.targets.guess.filter((seat) => !table.seats[seat]?.blanked);
  return (
    <Dialog title={t("finish.title")} onClose={onClose}>
      {unguessed.length > 0 && (
        <p class="warning">{t("finish.unguessed", { names: listNames(table, unguessed) })}</p>
      )}
      {left.length > 0 && <Hint id="bonus" />}
      <fieldset class="token-choice" aria-label={t("finish.left")}>
        {offered.map((stars) => (
          <label key={stars}>
            <input
              type="radio"
              name="stars"
              value={stars}
              checked={stars === wish}
              autofocus={stars === wish}
              onChange={() => setWish(stars)}
              onKeyDown={confirmByKey}
            />
            {stars > 0 ? <Token stars={stars} /> : t("finish.none")}
          </label>
        ))}
      </fieldset>
      {/* In the hint's place, so that the button does not move from under the finger. */}
      <p class={taken ? "warning" : "hint"} role="status">
        {taken
          ? t("error.token_gone")
          : left.length > 0 && t(table.learning ? "finish.learning" : "finish.risk")}
      </p>
      {table.settings.timePressure && left.length === 1 && <p>{t("finish.last")}</p>}
      <button type="button" class="button primary" onClick={finish}>
        {wish > 0 ? t("finish.take", { stars: starsInWords(wish) }) : t("finish.without")}
      </button>
    </Dialog>
  );
}

/** R8: shows the best black token in the middle. Pressing it only opens the choice. */
function TokenFinish({ session, view }: ScreenProps): JSX.Element {
  const [choosing, setChoosing] = useState(false);
  const allowed = view.you.may.includes("finish");
  const best = view.you.may.includes("takeToken")
    ? Math.max(0, ...(view.table.tokens?.black ?? []))
    : 0;
  const due = worthGuessing(view.table, view.you.targets.guess).length === 0;
  return (
    <div class="finish">
      <button
        type="button"
        class={due ? "button primary" : "button"}
        disabled={!allowed}
        onClick={() => setChoosing(true)}
      >
        {t("finish.open")}
        {best > 0 && <small>{t("finish.bonus", { count: best })}</small>}
      </button>
      {choosing && allowed && (
        <TokenChoice session={session} view={view} onClose={() => setChoosing(false)} />
      )}
    </div>
  );
}

export function Finish(props: ScreenProps): JSX.Element {
  return props.view.table.settings.gentle ? <PlainFinish {...props} /> : <TokenFinish {...props} />;
}
