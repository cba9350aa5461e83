import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import type { DeckSummary } from "../protocol";
import { type Answer, deckErrorText, uploadDeck } from "./api";
import { facesInWords } from "./words";

interface Props {
  room: string;
  mixed: boolean;
  onStored: () => void;
}

interface Attempt {
  file: Blob;
  /** Missing while the file is on its way. */
  answer?: Answer<DeckSummary>;
}

type Send = (file: Blob, mixed?: boolean) => void;

// Outlives the dialog, which a stray tap beside it closes.
let pasted = "";

function Paste({ send }: { send: Send }): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => field.current?.focus(), []);
  return (
    <>
      <textarea
        ref={field}
        class="field"
        rows={4}
        wrap="off"
        spellcheck={false}
        aria-label={t("deck.paste.label")}
        placeholder={t("deck.paste.label")}
        value={pasted}
        onInput={(event) => {
          pasted = event.currentTarget.value;
        }}
      />
      <button type="button" class="button" onClick={() => send(new Blob([pasted]))}>
        {t("deck.paste.use")}
      </button>
    </>
  );
}

function FileButton({ send }: { send: Send }): JSX.Element {
  const take = (input: HTMLInputElement): void => {
    const file = input.files?.[0];
    if (file) send(file);
    // Or choosing the same file again, once mended, would be no change.
    input.value = "";
  };
  return (
    <label class="button deck-file">
      {t("deck.upload")}
      <input type="file" accept=".csv,.tsv,.txt" onChange={(event) => take(event.currentTarget)} />
    </label>
  );
}

function Outcome({ file, answer, send }: Attempt & { send: Send }): JSX.Element {
  if (!answer) return <p>{t("deck.reading")}</p>;
  if (answer.ok) {
    return (
      <p class="deck-read">{t("deck.read", { faces: facesInWords(answer.value.faceCount) })}</p>
    );
  }
  return (
    <div class="stack deck-refused">
      <p>
        {deckErrorText(answer.error)} <small>{t("deck.unchanged")}</small>
      </p>
      {answer.error.code === "deck_too_small" && (
        <button type="button" class="button" onClick={() => send(file, true)}>
          {t("deck.mixed")}
        </button>
      )}
    </div>
  );
}

export function Upload({ room, mixed, onStored }: Props): JSX.Element {
  const [pasting, setPasting] = useState(pasted !== "");
  const [attempt, setAttempt] = useState<Attempt | null>(null);
  const status = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (attempt) status.current?.scrollIntoView({ block: "nearest" });
  }, [attempt]);
  const send: Send = async (file, mix = mixed) => {
    setAttempt({ file });
    const answer = await uploadDeck(room, file, mix);
    setAttempt({ file, answer });
    if (!answer.ok) return;
    pasted = "";
    setPasting(false);
    onStored();
  };
  return (
    <section class="stack deck-upload">
      <h3>{t("deck.bring")}</h3>
      <small>
        {t("deck.bring.help")}{" "}
        <a href={t("deck.template.file")} download>
          {t("deck.template")}
        </a>
      </small>
      <div class="dialog-actions">
        <FileButton send={send} />
        <button
          type="button"
          class="button"
          aria-expanded={pasting}
          onClick={() => setPasting(!pasting)}
        >
          {t("deck.paste")}
        </button>
      </div>
      {pasting && <Paste send={send} />}
      <div ref={status} role="status">
        {attempt && <Outcome {...attempt} send={send} />}
      </div>
    </section>
  );
}
