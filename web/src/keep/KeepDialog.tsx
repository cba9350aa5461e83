// Shows the link to keep, once the server has all of this browser's games under it.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { PassOn } from "../challenge/PassOn";
import { KEEPER_KEY } from "../gallery/recent";
import { t } from "../i18n";
import { recall } from "../storage";
import { errorText } from "../table/errors";
import { Confirm, Dialog } from "../ui/Dialog";
import { addressOf, renew, syncOrMake } from "./link";

export { default as styleSheet } from "./keep.css?lazy";

export function Page({ onClose }: { onClose: () => void }): JSX.Element {
  const [keeper, setKeeper] = useState<string>();
  const [error, setError] = useState("");
  const [isAsking, setAsking] = useState(false);
  const show = (job: () => Promise<void>): void => {
    setKeeper(undefined);
    setError("");
    job().then(() => setKeeper(recall<string>(KEEPER_KEY)), setError);
  };
  useEffect(() => show(syncOrMake), []);
  if (isAsking) {
    return (
      <Confirm
        title={t("keep.renew")}
        label={t("keep.renew.yes")}
        onConfirm={() => show(renew)}
        onClose={() => setAsking(false)}
      >
        {t("keep.renew.ask")}
      </Confirm>
    );
  }
  return (
    <Dialog title={t("keep.title")} onClose={onClose}>
      <div class="stack keep">
        <p>{t("keep.why")}</p>
        {keeper && (
          <>
            <PassOn text={addressOf(keeper)} label={t("keep.save")} />
            <p class="hint">{t("keep.secret")}</p>
            <div class="small-print">
              <button type="button" onClick={() => setAsking(true)}>
                {t("keep.renew")}
              </button>
            </div>
          </>
        )}
        {!keeper && !error && (
          <p class="hint" role="status">
            {t("keep.busy")}
          </p>
        )}
        {error && (
          <>
            <p class="problem" role="alert">
              {errorText(error)}
            </p>
            <button type="button" class="button" onClick={() => show(syncOrMake)}>
              {t("gallery.retry")}
            </button>
          </>
        )}
      </div>
    </Dialog>
  );
}
