// On a private server, a new table needs the host password.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import { request } from "../request";
import { forget, remember } from "../storage";
import { errorText } from "../table/errors";
import { Dialog } from "../ui/Dialog";
import { enterNewRoom, PASS_KEY } from "./rooms";

export { default as styleSheet } from "./password.css?lazy";

export function Page({ hash, onClose }: { hash: string; onClose: () => void }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [isKept, setKept] = useState(true);
  const [error, setError] = useState<string | null>(null);
  const [isBusy, setBusy] = useState(false);
  useEffect(() => field.current?.focus(), []);
  // The browser may bring the page back as it was left, and it would still be busy.
  useEffect(() => {
    addEventListener("pagehide", onClose);
    return () => removeEventListener("pagehide", onClose);
  }, []);
  const enter = ({ pass }: { pass: string }): Promise<string | null> => {
    remember(PASS_KEY, pass);
    const entering = enterNewRoom(hash);
    if (!isKept) forget(PASS_KEY);
    return entering;
  };
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (isBusy) return;
    setBusy(true);
    setError(null);
    const asking = request<{ pass: string }>("POST", "api/pass", { body: field.current?.value });
    const fault = await asking.then(enter, (code: string) => code);
    if (!fault) return;
    setError(fault);
    setBusy(false);
    field.current?.focus();
    field.current?.select();
  };
  return (
    <Dialog title={t("password.title")} onClose={onClose}>
      <form class="stack password" method="post" onSubmit={submit}>
        <p>{t("password.why")}</p>
        <input
          ref={field}
          class="field"
          type="password"
          required
          autocomplete="current-password"
          enterkeyhint="go"
          aria-label={t("password.field")}
          placeholder={t("password.field")}
        />
        {error && (
          <p class="problem" role="alert">
            {errorText(error)}
          </p>
        )}
        <label>
          <input type="checkbox" checked={isKept} onChange={() => setKept(!isKept)} />
          {t("password.remember")}
        </label>
        <button type="submit" class="button primary" aria-disabled={isBusy}>
          {t("password.go")}
        </button>
      </form>
    </Dialog>
  );
}
