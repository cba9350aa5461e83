import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t, termsOf } from "../i18n";
import { Pad } from "../ink/Pad";
import { useHint } from "../learn/Hint";
import type { Face, Secret, View } from "../protocol";
import { isWithheld, type ScreenProps } from "../table/screen";
import { Icon } from "../ui/Icon";
import { Sheep } from "../ui/Sheep";
import { Withheld } from "../ui/Withheld";
import { Fitted } from "./Fitted";
import { Holder, LETTERS, termAt } from "./Holder";
import { Guessers } from "./Tiles";
import { Tools } from "./Tools";

const CARDS = "M3 6h5v12H3zM9.5 6h5v12h-5zM16 6h5v12h-5z";

/** The start signal lies on the blank sheet and lets the first stroke through. */
function StartSignal({ term }: { term: string }): JSX.Element {
  return (
    <div class="start-signal" aria-hidden="true">
      <Sheep />
      <span>{t("play.go")}</span>
      <Fitted text={term} />
    </div>
  );
}

export function SecretTerm({ faces, secret }: { faces: Face[]; secret: Secret }): JSX.Element {
  return (
    <h1 class="secret">
      <b style={{ background: `var(--level-${faces[secret.letter]?.level})` }}>
        {LETTERS[secret.letter]}
        {secret.number}
      </b>
      <Fitted text={termAt(faces, secret)} />
    </h1>
  );
}

/** While the sheet is `blank`, it is the sheet that should catch the eye. */
export function PencilDown(props: {
  view: View;
  blank?: boolean;
  onDone: () => void;
}): JSX.Element {
  const { view, blank, onDone } = props;
  return (
    <button
      type="button"
      class={blank ? "button pencil-down" : "button primary pencil-down"}
      disabled={!view.you.may.includes("pencil")}
      onClick={onDone}
    >
      {t("play.pencilDown")}
    </button>
  );
}

/** R6: the secret, the six terms that it must not be taken for, and the sheet. */
export function Easel(props: ScreenProps & { secret: Secret; onDone: () => void }): JSX.Element {
  const { session, view, secret } = props;
  const [reading, setReading] = useState(false);
  const faces = view.table.holder ?? [];
  const face = faces[secret.letter];
  const term = termAt(faces, secret);
  const neighbours = face ? termsOf(face).filter((_, index) => index + 1 !== secret.number) : [];
  const withheld = isWithheld(view.table, view.you.seat ?? -1);
  const blank = !withheld && session.ownSheet()?.pointCount === 0;
  const hint = useHint("draw");
  const near = t("play.neighbours", { terms: neighbours.join("\u00a0· ") });
  return (
    <>
      <SecretTerm faces={faces} secret={secret} />
      <p class="neighbours" role="status">
        <Fitted text={session.pen.full ? t("play.full") : near} />
      </p>
      <div class={reading ? "stage reading" : "stage"}>
        <div class="sheet">
          {withheld ? <Withheld /> : <Pad session={session} label={t("play.pad")} />}
          {blank && (
            <p class="invitation">
              <b>{t("play.here", { term })}</b> {hint}
            </p>
          )}
          {blank && <StartSignal term={term} />}
          <Guessers pile={view.table.seats[view.you.seat ?? -1]?.pile ?? []} />
        </div>
      </div>
      <Tools pen={session.pen} />
      <Holder faces={faces} secret={secret} />
      <div class="act">
        <button
          type="button"
          class="button show-terms"
          aria-pressed={reading}
          onClick={() => setReading(!reading)}
        >
          <Icon path={CARDS} />
          {t(reading ? "play.sheet" : "play.terms")}
        </button>
        <PencilDown view={view} blank={blank} onDone={props.onDone} />
      </div>
    </>
  );
}
