import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { isolate, t } from "../i18n";
import { errorText } from "../table/errors";
import type { ScreenProps } from "../table/screen";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { Line } from "./Line";

const MUTE = "M4 9v6h3l5 4V5L7 9zM16 9.5l5 5M21 9.5l-5 5";
const SEND = "M4 12h15M13 6l6 6-6 6";
const LONGEST_LINE = 280;

/** Outlasts the dialog, which closes when the table moves on. */
let draft = "";

function Lines({ session, view }: ScreenProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current?.scrollTo(0, box.current.scrollHeight), [session.chat]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div class="chat-lines" role="log" aria-label={t("talk.title")} tabIndex={0} ref={box}>
      {session.chat.map((line) => (
        <div key={line.id} class={line.member === view.you.member ? "chat-line own" : "chat-line"}>
          <p>
            <Line line={line} />
          </p>
          {line.member !== view.you.member && (
            <button
              type="button"
              class="button quiet"
              aria-label={t("talk.mute", { name: isolate(line.name) })}
              onClick={() => session.conversation.mute(line, true)}
            >
              <Icon path={MUTE} />
            </button>
          )}
        </div>
      ))}
    </div>
  );
}

function Composer({ session }: ScreenProps): JSX.Element {
  const [text, setText] = useState(draft);
  const [sent, setSent] = useState({ text: "", refusal: session.refusal });
  const refusal = session.refusal === sent.refusal ? null : session.refusal;
  const field = useRef<HTMLInputElement>(null);
  draft = text;
  useEffect(() => field.current?.focus(), []);
  // A refused line comes back to the field.
  useEffect(() => setText((typed) => typed || (refusal ? sent.text : "")), [refusal]);
  const send = (event: Event): void => {
    event.preventDefault();
    setSent({ text, refusal: session.refusal });
    session.send({ type: "chat", text });
    setText("");
  };
  return (
    <form class="chat-form" onSubmit={send}>
      <input
        ref={field}
        class="field"
        value={text}
        maxLength={LONGEST_LINE}
        placeholder={t("talk.say")}
        aria-label={t("talk.say")}
        enterKeyHint="send"
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <button type="submit" class="button primary" aria-label={t("talk.send")}>
        <Icon path={SEND} />
      </button>
      {refusal && (
        <p class="problem" role="alert">
          {errorText(refusal.code)}
        </p>
      )}
    </form>
  );
}

export function Chat({ onClose, ...screen }: ScreenProps & { onClose: () => void }): JSX.Element {
  const { conversation } = screen.session;
  return (
    <Dialog title={t("talk.title")} onClose={onClose}>
      <Lines {...screen} />
      {conversation.muted.map((person) => (
        <button
          key={person.member}
          type="button"
          class="button chat-unmute"
          onClick={() => conversation.mute(person, false)}
        >
          {t("talk.unmute", { name: isolate(person.name) })}
        </button>
      ))}
      <Composer {...screen} />
    </Dialog>
  );
}
