import type { JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import { type Key, t } from "../i18n";
import { OpenDialog } from "../table/Dialogs";
import type { ScreenProps } from "../table/screen";
import { CROSS, Icon } from "../ui/Icon";
import { Line, Speaker, seatOf } from "./Line";
import { REACTIONS } from "./reactions";
import type { TalkProps } from "./Talk";

export { Chat } from "./Chat";
export { default as styleSheet } from "./talk.css?lazy";

const BUBBLE = "M4 5h16v11h-9l-4 4v-4H4z";
const SMILE = "M12 3a9 9 0 100 18 9 9 0 000-18zM8.5 14q3.5 4 7 0M9 9.5v.5M15 9.5v.5";
const MOST_RISING = 12;

function Reactions({ session, view }: ScreenProps): JSX.Element {
  return (
    <div class="reactions" data-repeats>
      {REACTIONS.map((emoji, reaction) => (
        <button
          key={emoji}
          type="button"
          aria-label={t(`talk.reaction.${reaction}` as Key)}
          disabled={!view.you.may.includes("react")}
          onClick={() => session.send({ type: "react", reaction })}
        >
          {emoji}
        </button>
      ))}
    </div>
  );
}

/** What is said from now on: reactions float up for the eye, and all is read out. */
function News({ session, view }: ScreenProps): JSX.Element {
  const [before] = useState(session.chat);
  const news = session.chat.filter((line) => !line.old && !before.includes(line));
  const reactions = news.filter((line) => line.text === undefined).slice(-MOST_RISING);
  return (
    <>
      <div class="rising" aria-hidden="true">
        {reactions.map((line) => (
          <p
            key={line.id}
            style={{ right: `${(line.id % 3) * 33}%`, marginBottom: `${(line.id % 2) * 2.5}em` }}
          >
            <b>{REACTIONS[line.reaction ?? 0]}</b>
            <Speaker {...line} seat={seatOf(line, view.table)} />
          </p>
        ))}
      </div>
      <div class="visually-hidden" role="log" aria-label={t("talk.title")}>
        {news.slice(-1).map((line) => (
          <p key={line.id}>
            {line.name}: {line.text ?? t(`talk.reaction.${line.reaction}` as Key)}
          </p>
        ))}
      </div>
    </>
  );
}

export function Page(props: TalkProps): JSX.Element {
  const open = useContext(OpenDialog);
  const [reacting, setReacting] = useState(props.reacting ?? false);
  const latest = props.session.chat.at(-1);
  return (
    <>
      <div class={reacting ? "talk-bar reacting" : "talk-bar"}>
        <button type="button" class="talk-latest" onClick={() => open("chat")}>
          <Icon path={BUBBLE} />
          <span class="visually-hidden">{t("talk.title")}: </span>
          {latest ? (
            <Line line={latest} table={props.view.table} />
          ) : (
            <span class="said hint">{t("talk.say")}</span>
          )}
        </button>
        <button
          type="button"
          class="talk-toggle"
          aria-label={t("talk.react")}
          aria-expanded={reacting}
          onClick={() => setReacting(!reacting)}
        >
          <Icon path={reacting ? CROSS : SMILE} />
        </button>
        <Reactions {...props} />
      </div>
      <News {...props} />
    </>
  );
}
