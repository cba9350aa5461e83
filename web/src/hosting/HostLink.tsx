import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { HOST_HASH } from "../desk/host-link";
import { t } from "../i18n";
import type { View } from "../protocol";
import { useInvitation } from "../table/Invite";

/** R21. It can be copied unseen, as this screen may be on a projector. */
export function HostLink({ view: { table, you } }: { view: View }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [shown, setShown] = useState(false);
  const [copied, setCopied] = useState(false);
  const room = useInvitation(table.code)?.url ?? new URL(`r/${table.code}`, document.baseURI).href;
  // The clipboard API is missing on plain http.
  const copy = ({ currentTarget }: { currentTarget: HTMLElement }): void => {
    field.current?.select();
    const worked = document.execCommand("copy");
    setCopied(worked);
    if (worked) currentTarget.focus();
    else setShown(true);
  };
  return (
    <>
      <p>{t("hosting.link.help")}</p>
      <p class="hint">{t("hosting.link.warning")}</p>
      <input
        ref={field}
        class={shown ? "field" : "visually-hidden"}
        tabIndex={shown ? 0 : -1}
        readOnly
        value={`${room}${HOST_HASH}${you.hostKey}`}
        aria-label={t("hosting.link")}
      />
      <div class="dialog-actions">
        <button type="button" class="button" onClick={() => setShown(!shown)}>
          {t(shown ? "hosting.link.hide" : "hosting.link.show")}
        </button>
        <button type="button" class="button primary" onClick={copy}>
          {t(copied ? "invite.copied" : "invite.copy")}
        </button>
      </div>
    </>
  );
}
