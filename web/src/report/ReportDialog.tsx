// Tells whoever runs the server about a drawing, a name or a whole game.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isolate, language, t } from "../i18n";
import { request } from "../request";
import { SiteLinks } from "../site/SiteLinks";
import { errorText } from "../table/errors";
import { Dialog } from "../ui/Dialog";
import { Sheep } from "../ui/Sheep";
import type { Reportable } from "./ReportButton";

export { default as styleSheet } from "./report.css?lazy";

const NOTE_CHARACTERS_MAX = 500;
const SUBJECTS = ["drawing", "name", "game"] as const;

type Subject = (typeof SUBJECTS)[number];

function Subjects(props: { chosen: Subject; choose: (about: Subject) => void }): JSX.Element {
  return (
    <fieldset class="report-subjects" aria-label={t("report.what")}>
      {SUBJECTS.map((about) => (
        <label key={about}>
          <input
            type="radio"
            name="about"
            checked={about === props.chosen}
            onChange={() => props.choose(about)}
          />
          {t(`report.about.${about}`)}
        </label>
      ))}
    </fieldset>
  );
}

function Form({ onSent, ...props }: Reportable & { onSent: () => void }): JSX.Element {
  // The game goes on beneath the dialog, and the report is about what was there when it opened.
  const [{ path, names, round, artist }] = useState(props);
  const [about, setAbout] = useState<Subject>(artist || names.length > 0 ? "drawing" : "game");
  const [name, setName] = useState(artist ?? "");
  const [note, setNote] = useState("");
  const [error, setError] = useState("");
  const [isSending, setSending] = useState(false);
  const send = (event: Event): void => {
    event.preventDefault();
    if (isSending) return;
    setSending(true);
    setError("");
    const subject = about === "game" ? {} : { name, round: about === "drawing" ? round : 0 };
    request("POST", `${path}/report`, { body: JSON.stringify({ about, ...subject, note }) })
      .then(onSent, setError)
      .finally(() => setSending(false));
  };
  return (
    <form class="stack report" onSubmit={send}>
      {artist ? (
        <p>{t("report.drawingBy", { name: isolate(artist) })}</p>
      ) : (
        names.length > 0 && <Subjects chosen={about} choose={setAbout} />
      )}
      {!artist && about !== "game" && (
        <select
          class="field"
          required
          aria-label={t(`report.whose.${about}`)}
          value={name}
          onChange={(event) => setName(event.currentTarget.value)}
        >
          <option value="">{t(`report.whose.${about}`)}</option>
          {[...new Set(names)].sort(new Intl.Collator(language()).compare).map((each) => (
            <option key={each} value={each}>
              {each}
            </option>
          ))}
        </select>
      )}
      <textarea
        class="field"
        rows={3}
        dir="auto"
        maxLength={NOTE_CHARACTERS_MAX}
        aria-label={t("report.note")}
        placeholder={t("report.note")}
        value={note}
        onInput={(event) => setNote(event.currentTarget.value)}
      />
      <p class="hint">{t("report.who")}</p>
      {error && (
        <p class="problem" role="alert">
          {errorText(error)}
        </p>
      )}
      <button type="submit" class="button primary" aria-disabled={isSending}>
        {t("report.send")}
      </button>
      {error && <SiteLinks />}
    </form>
  );
}

export function Page({ onClose, ...props }: Reportable & { onClose: () => void }): JSX.Element {
  const [isSent, setSent] = useState(false);
  return (
    <Dialog title={t("report.title")} onClose={onClose}>
      {isSent ? (
        <div class="stack report-sent">
          <Sheep />
          <p role="status">{t("report.sent")}</p>
          <button type="button" class="button primary" ref={(at) => at?.focus()} onClick={onClose}>
            {t("common.dismiss")}
          </button>
        </div>
      ) : (
        <Form {...props} onSent={() => setSent(true)} />
      )}
    </Dialog>
  );
}
