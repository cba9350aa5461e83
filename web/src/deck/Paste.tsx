// The way in for own words: pasted, typed, dropped or from a file.
import type { JSX, TargetedInputEvent } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import { forget, recall, remember } from "../storage";
import { DECK_BYTES_MAX, type DeckError } from "./api";
import { Refusal } from "./parts";
import { newWork, setWork } from "./work";

const KEY = "deck.typed";
/** A phone's keyboard pastes as if it typed, only faster than any finger. */
const BURST = { ms: 60, characters: 20 };

export interface Typed {
  text: string;
  set: (text: string) => void;
  error: DeckError | undefined;
  /** Makes the text, or the file, the deck in the works. */
  open: (text: string) => void;
  openFile: (file: File) => Promise<void>;
}

export function useTyped(): Typed {
  const [text, setText] = useState(() => recall<string>(KEY) ?? "");
  const [error, setError] = useState<DeckError>();
  const set = (next: string): void => {
    remember(KEY, next.length > DECK_BYTES_MAX ? "" : next);
    setText(next);
    setError(undefined);
  };
  const open = (whole: string): void => {
    if (new Blob([whole]).size > DECK_BYTES_MAX) setError({ code: "deck_too_large" });
    else if (whole.trim()) {
      forget(KEY);
      setWork(newWork(whole));
    }
  };
  const openFile = async (file: File): Promise<void> => {
    if (file.size > DECK_BYTES_MAX) return setError({ code: "deck_too_large" });
    try {
      // `file.text()` would turn every umlaut of another encoding into a question mark, silently.
      const whole = new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
      if (whole.trim()) setWork(newWork(whole, file.name.replace(/^kritzel-|\.\w+$/g, "")));
      else setError({ code: "deck_empty" });
    } catch {
      setError({ code: "deck_not_utf8" });
    }
  };
  return { text, set, error, open, openFile };
}

export function Paste({ text, set, error, open, openFile }: Typed): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  const burst = useRef(0);
  useEffect(() => {
    // A paste anywhere in the dialog goes into the field.
    const aim = (): void => field.current?.focus();
    // So does a file that is dropped anywhere, which the browser would open in the room's place.
    const drop = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.dataTransfer.files[0]) void openFile(event.dataTransfer.files[0]);
    };
    const listening = new AbortController();
    document.addEventListener("paste", aim, listening);
    document.addEventListener("dragover", drop, listening);
    document.addEventListener("drop", drop, listening);
    return () => {
      listening.abort();
      clearTimeout(burst.current);
    };
  }, []);
  const write = ({
    currentTarget: box,
    inputType,
  }: TargetedInputEvent<HTMLTextAreaElement>): void => {
    set(box.value);
    if (/^insertFrom(Paste|Drop)/.test(inputType)) open(box.value);
    else
      burst.current ||= setTimeout(() => {
        burst.current = 0;
        if (box.value.length - text.length >= BURST.characters) open(box.value);
      }, BURST.ms);
  };

  const take = async (input: HTMLInputElement): Promise<void> => {
    if (input.files?.[0]) await openFile(input.files[0]);
    // Or choosing the same file again, once mended, would be no change.
    input.value = "";
  };
  return (
    <section class="deck-bring">
      <header>
        <h3>
          <label for="deck-paste">{t("deck.bring")}</label>
        </h3>
        <label class="button deck-file">
          {t("deck.upload")}
          <input
            type="file"
            accept=".csv,.tsv,.txt,.md,text/*"
            onChange={(event) => take(event.currentTarget)}
          />
        </label>
      </header>
      <textarea
        id="deck-paste"
        ref={field}
        class="field deck-text"
        rows={3}
        spellcheck={false}
        autocapitalize="off"
        placeholder={t("deck.bring.help")}
        value={text}
        onInput={write}
      />
      <Refusal error={error} />
    </section>
  );
}
