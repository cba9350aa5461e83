import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { isolate, t } from "../i18n";
import type { ScreenProps } from "../table/screen";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { ONWARD } from "../ui/signs";
import { Line } from "./Line";

const MUTE = "M4 9v6h3l5 4V5L7 9zM16 9.5l5 5M21 9.5l-5 5";
const EDIT = "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3";
const LONGEST_LINE = 280;

/** Outlasts the dialog, which closes when the table moves on. */
let draft = "";

interface LinesProps extends ScreenProps {
  /** Puts a refused line back into the field. */
  onEdit: (line: string) => void;
}

/** Own lines that are still on their way, and those that were refused. */
function Unsent({ session, onEdit }: LinesProps): JSX.Element {
  const { losses } = session;
  const edit = (line: string, index: number): void => {
    losses.forgetUnsaid(index);
    onEdit(line);
  };
  return (
    <>
      {losses.unsaid.map((line, index) => (
        <div key={index} class="chat-line own unsent refused">
          <p>{t("lost.chat", { text: isolate(line) })}</p>
          <button
            type="button"
            class="button quiet"
            aria-label={t("lost.chat", { text: isolate(line) })}
            onClick={() => edit(line, index)}
          >
            <Icon path={EDIT} />
          </button>
        </div>
      ))}
      {session.pending.map(
        (command, index) =>
          command.type === "chat" &&
          command.text.trim() && (
            // The log reads the line out when it has arrived.
            <div key={index} class="chat-line own unsent" aria-hidden="true">
              <p dir="auto">{command.text}</p>
            </div>
          ),
      )}
    </>
  );
}

function Lines(props: LinesProps): JSX.Element {
  const { session, view } = props;
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => box.current?.scrollTo(0, box.current.scrollHeight),
    [session.chat, session.pending.length, session.losses.unsaid],
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div class="chat-lines" role="log" aria-label={t("talk.title")} tabIndex={0} ref={box}>
      {session.chat.map((line) => (
        <div key={line.id} class={line.member === view.you.member ? "chat-line own" : "chat-line"}>
          <p>
            <Line line={line} table={view.table} />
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
      <Unsent {...props} />
    </div>
  );
}

interface ComposerProps extends ScreenProps {
  text: string;
  setText: (text: string) => void;
}

function Composer({ session, text, setText }: ComposerProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => field.current?.focus(), [session.losses.unsaid]);
  const send = (event: Event): void => {
    event.preventDefault();
    session.send({ type: "chat", text });
    setText("");
  };
  return (
    <form class="chat-form" onSubmit={send}>
      <input
        ref={field}
        class="field"
        dir={text ? "auto" : undefined}
        value={text}
        maxLength={LONGEST_LINE}
        placeholder={t("talk.say")}
        aria-label={t("talk.say")}
        enterKeyHint="send"
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <button type="submit" class="button primary" aria-label={t("talk.send")}>
        <Icon path={ONWARD} />
      </button>
    </form>
  );
}

export function Chat({ onClose, ...screen }: ScreenProps & { onClose: () => void }): JSX.Element {
  const { conversation } = screen.session;
  const [text, setText] = useState(draft);
  draft = text;
  const { noChat } = screen.view.table;
  useLayoutEffect(() => {
    if (noChat) onClose();
  }, [noChat]);
  return (
    <Dialog title={t("talk.title")} onClose={onClose}>
      <Lines {...screen} onEdit={(line) => setText(`${text} ${line}`.trim())} />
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
      <Composer {...screen} text={text} setText={setText} />
    </Dialog>
  );
}
