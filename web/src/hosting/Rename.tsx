import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import type { Session } from "../link/session";
import type { Someone } from "./people";

export function Rename({ session, person }: { session: Session; person: Someone }): JSX.Element {
  const [typed, setTyped] = useState("");
  const rename = (name: string): void =>
    session.send({ type: "renameMember", member: person.member, name });
  const submit = (event: Event): void => {
    event.preventDefault();
    if (typed.trim()) rename(typed);
  };
  return (
    <form class="host-rename" onSubmit={submit}>
      <input
        class="field"
        dir="auto"
        value={typed}
        aria-label={t("hosting.newName")}
        placeholder={t("hosting.newName")}
        autocomplete="off"
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button type="submit" class="button" disabled={!typed.trim()}>
        {t("hosting.rename")}
      </button>
      <button type="button" class="button" onClick={() => rename("")}>
        {t("hosting.makeUp")}
      </button>
    </form>
  );
}
