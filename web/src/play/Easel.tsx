import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { Pad } from "../ink/Pad";
import { useHint } from "../learn/Hint";
import type { Secret, View } from "../protocol";
import { isWithheld, type ScreenProps } from "../table/screen";
import { Holder } from "../terms/Holder";
import { pictureAt, secretColumn, showsPictures } from "../terms/reading";
import { Term } from "../terms/Term";
import { NUMBERS, termAt } from "../terms/words";
import { CHECK, Icon } from "../ui/Icon";
import { Sheep } from "../ui/Sheep";
import { ONWARD, PENCIL } from "../ui/signs";
import { Withheld } from "../ui/Withheld";
import { Fitted } from "./Fitted";
import { PeekBar, SecretSpeaker, SecretTerm, usePeek } from "./Secret";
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

/** While the sheet is `blank`, it is the sheet that should catch the eye. */
export function PencilDown(props: {
  view: View;
  blank?: boolean;
  onDone: () => void;
}): JSX.Element {
  const { view, blank, onDone } = props;
  const pictorial = showsPictures(view.table);
  return (
    <button
      type="button"
      class={blank ? "button pencil-down" : "button primary pencil-down"}
      disabled={!view.you.may.includes("pencil") || (blank && pictorial)}
      onClick={onDone}
    >
      {(pictorial || view.table.settings.gentle) && <Icon path={CHECK} />}
      <span class="button-words">{t("play.pencilDown")}</span>
      {pictorial && <Icon path={ONWARD} />}
    </button>
  );
}

interface Props extends ScreenProps {
  /** Where the sheet lies. */
  seat: number;
  secret: Secret;
  onDone: () => void;
  /** Takes the place of the button that puts the pencil down. */
  onward?: JSX.Element;
}

/** R6: the secret, the six terms that it must not be taken for, and the sheet. */
export function Easel(props: Props): JSX.Element {
  const { session, view, seat, secret } = props;
  const [reading, setReading] = useState(false);
  const [peeking, setPeeking] = usePeek();
  const { table } = view;
  const faces = table.holder ?? [];
  const column = secretColumn(table);
  const term = termAt(faces, secret, column);
  const neighbours = NUMBERS.filter((number) => number !== secret.number).map((number) =>
    termAt(faces, { ...secret, number }, column),
  );
  const withheld = isWithheld(table, seat);
  const blank = !withheld && session.ownSheet()?.pointCount === 0;
  const isPicture = Boolean(pictureAt(faces, secret));
  const pictureShown = isPicture && (blank || peeking);
  const hint = useHint("draw");
  // The neighbours in one column would translate the holder, which is in the other.
  const near =
    isPicture || table.settings.guessInOther
      ? ""
      : t("play.neighbours", { terms: neighbours.join("\u00a0· ") });
  const peek = (): void => {
    setPeeking(!peeking && !blank);
    setReading(false);
  };
  return (
    <>
      <div class="secret-bar">
        {isPicture ? (
          <PeekBar table={table} secret={secret} shown={pictureShown} onPeek={peek} />
        ) : (
          <SecretTerm table={table} secret={secret} />
        )}
        <SecretSpeaker table={table} secret={secret} />
      </div>
      <p class="neighbours" role="status">
        <Fitted text={session.pen.full ? t("play.full") : near} />
      </p>
      <div class={reading ? "stage reading" : "stage"} data-put-away={isPicture && !pictureShown}>
        <div class="sheet" onPointerDownCapture={() => setPeeking(false)}>
          {withheld ? <Withheld /> : <Pad session={session} label={t("play.pad")} />}
          {pictureShown && (
            <div class="secret-picture">
              <Term faces={faces} place={secret} fitted brief />
              <Icon path={PENCIL} />
              {blank && hint && <p>{hint}</p>}
            </div>
          )}
          {blank && !isPicture && (
            <>
              <p class="invitation">
                <b>{t("play.here", { term })}</b> {hint}
              </p>
              <StartSignal term={term} />
            </>
          )}
          <Guessers pile={table.seats[seat]?.pile ?? []} />
        </div>
      </div>
      <Tools pen={session.pen} />
      <Holder table={table} secret={isPicture || table.settings.guessInOther ? null : secret} />
      <div class="act">
        <button
          type="button"
          class="button show-terms"
          aria-pressed={reading}
          onClick={() => setReading(!reading)}
        >
          <Icon path={reading && isPicture ? PENCIL : CARDS} />
          <span class="button-words">{t(reading ? "play.sheet" : "play.terms")}</span>
        </button>
        {props.onward ?? <PencilDown view={view} blank={blank} onDone={props.onDone} />}
      </div>
    </>
  );
}
