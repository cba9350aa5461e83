// One's own term, and the way in which its picture is kept from view.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import type { Secret, Table } from "../protocol";
import { look, secretColumn } from "../terms/reading";
import { Speaker } from "../terms/Speaker";
import { Term } from "../terms/Term";
import { LETTERS, termAt } from "../terms/words";
import { Icon } from "../ui/Icon";
import { EYE } from "../ui/signs";
import { Fitted } from "./Fitted";

const PEEK_MS = 3000;

interface Props {
  table: Table;
  secret: Secret;
}

export function SecretTerm({ table, secret }: Props): JSX.Element {
  const faces = table.holder ?? [];
  return (
    <h1 class="secret">
      <b style={{ background: `var(--level-${faces[secret.letter]?.level})` }}>
        {LETTERS[secret.letter]}
        {secret.number}
      </b>
      <Term faces={faces} place={secret} column={secretColumn(table)} fitted />
    </h1>
  );
}

export function SecretSpeaker({ table, secret }: Props): JSX.Element {
  const label = t("terms.speak.secret");
  return <Speaker table={table} place={secret} column={secretColumn(table)} label={label} />;
}

/** A peek ends by itself, so that the picture is not traced and the neighbour gets no long look. */
export function usePeek(): [peeking: boolean, setPeeking: (on: boolean) => void] {
  const [peeking, setPeeking] = useState(false);
  useEffect(() => {
    if (!peeking) return;
    const timer = setTimeout(() => setPeeking(false), PEEK_MS);
    return () => clearTimeout(timer);
  }, [peeking]);
  return [peeking, setPeeking];
}

/** Heads the easel while the picture itself is on the sheet, or put away. */
export function PeekBar(props: Props & { shown: boolean; onPeek: () => void }): JSX.Element {
  const { table, secret, shown, onPeek } = props;
  return (
    <>
      <button
        type="button"
        class="button peek"
        aria-label={t("terms.peek")}
        aria-pressed={shown}
        onClick={onPeek}
      >
        <Icon path={EYE} />
      </button>
      <h1 class={look() === "both" ? "secret" : "secret visually-hidden"}>
        <Fitted text={termAt(table.holder ?? [], secret)} />
      </h1>
    </>
  );
}
