import type { JSX } from "preact";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import { CHECK, Icon } from "../ui/Icon";
import { Sheep } from "../ui/Sheep";
import { CodeHidden, roomPath } from "./hidden-code";

interface Invitation {
  url: string;
  qr: string[];
}

const COPY = "M9 9h11v11H9zM5 15H4V4h11v1";
const QUIET_ZONE = 2;
const ANSWER_WITHIN_MS = 8000;
const RETRY_STEP_MS = 500;
const SLOWEST_RETRY_MS = 5000;

export function QrCode({ rows, label }: { rows: string[]; label?: string }): JSX.Element {
  const size = rows.length + 2 * QUIET_ZONE;
  const modules = rows.flatMap((row, y) =>
    [...row].map((bit, x) => (bit === "1" ? `M${x + QUIET_ZONE} ${y + QUIET_ZONE}h1v1h-1z` : "")),
  );
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label ?? t("invite.qr")}>
      <path d={modules.join("")} />
    </svg>
  );
}

function Link({ url }: { url: string }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  // The clipboard API is missing on plain http, where most tables are.
  const copy = (): void => {
    field.current?.select();
    setCopied(document.execCommand("copy"));
  };
  return (
    <>
      <input ref={field} readOnly dir="ltr" value={url} aria-label={t("invite.link")} />
      <button type="button" class="button" onClick={copy} onBlur={() => setCopied(false)}>
        <Icon path={copied ? CHECK : COPY} />
        {t(copied ? "invite.copied" : "invite.copy")}
      </button>
    </>
  );
}

/** Asks until the server answers. `code` may go on to a gallery, as in `CODE/g/KEY`. */
export function useInvitation(code: string): Invitation | null {
  const [invitation, setInvitation] = useState<Invitation | null>(null);
  const [failures, setFailures] = useState(0);
  useEffect(() => {
    const ask = (): Promise<void> =>
      fetch(`r/${code}/invite?base=${encodeURIComponent(document.baseURI)}`, {
        signal: AbortSignal.timeout(ANSWER_WITHIN_MS),
      })
        .then((response) => (response.ok ? response.json() : Promise.reject()))
        .then(setInvitation, () => setFailures(failures + 1));
    const timer = setTimeout(ask, Math.min(SLOWEST_RETRY_MS, failures * RETRY_STEP_MS));
    return () => clearTimeout(timer);
  }, [code, failures]);
  return invitation;
}

/** The three ways in: QR code, typed code and link. */
export function Invite({ code }: { code: string }): JSX.Element {
  const invitation = useInvitation(code);
  const hidden = useContext(CodeHidden);
  return (
    <div class={hidden ? "invite veiled" : "invite"}>
      {hidden ? <Sheep mood="asleep" /> : <QrCode rows={invitation?.qr ?? []} />}
      <div>
        <p class="hint">{t(hidden ? "invite.hidden" : "invite.code")}</p>
        <strong class="invite-code">{hidden ? "••••••" : code}</strong>
        <Link url={invitation?.url ?? new URL(`r/${code}`, document.baseURI).href} />
        <a href={roomPath(code, hidden, "/tv")} target="_blank" rel="noreferrer">
          {t("invite.tv")}
        </a>
      </div>
    </div>
  );
}
