import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { findSomeone } from "../hosting/people";
import { t } from "../i18n";
import { OpenDialog } from "../table/Dialogs";
import type { ScreenProps } from "../table/screen";

const LINES_SHOWN = 5;

/** The latest lines from all tables. A name leads to what the host can do about its person. */
export function ChatLog({ session, view }: ScreenProps): JSX.Element | null {
  const open = useContext(OpenDialog);
  if (view.table.noChat) return null;
  const lines = session.chat.filter(({ text }) => text !== undefined).slice(-LINES_SHOWN);
  return (
    <section class="panel desk-chat" aria-label={t("talk.title")}>
      <header>
        <h2>{t("talk.title")}</h2>
        <button type="button" class="button quiet" onClick={() => open("chat")}>
          {t("desk.chat")}
        </button>
      </header>
      <div role="log" aria-label={t("talk.title")}>
        {lines.map(({ id, member, name, text }) => (
          <p key={id}>
            <button type="button" onClick={() => open(member)}>
              <bdi>{findSomeone(view, member)?.name ?? name}</bdi>
            </button>{" "}
            <bdi>{text}</bdi>
          </p>
        ))}
      </div>
    </section>
  );
}
