// Without tokens (R23, R24) finishing is one tap, unless a guess would be lost.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Portrait } from "../avatar/Portrait";
import { t } from "../i18n";
import { lazy } from "../lazy";
import { type ScreenProps, worthGuessing } from "../table/screen";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { BACK, FLAG } from "../ui/signs";
import { listNames } from "./Tiles";

export const Cues = lazy(
  () => import("../learn/Cues"),
  () => null,
);

export function PlainFinish({ session, view: { table, you } }: ScreenProps): JSX.Element {
  const [asking, setAsking] = useState(false);
  const allowed = you.may.includes("finish");
  const unguessed = worthGuessing(table, you.targets.guess);
  const due = unguessed.length === 0;
  const close = (): void => setAsking(false);
  const finish = (): void => session.send({ type: "finish", stars: 0 });
  return (
    <>
      <div class="finish">
        <button
          type="button"
          class={due ? "button gentle primary" : "button gentle"}
          disabled={!allowed}
          onClick={due ? finish : () => setAsking(true)}
        >
          <Icon path={FLAG} />
          {t("finish.open")}
        </button>
        {asking && allowed && !due && (
          <Dialog title={t("finish.title")} onClose={close}>
            <div class="unguessed" aria-hidden="true">
              {unguessed.map((seat) => (
                <span key={seat}>
                  <Portrait seat={seat} />?
                </span>
              ))}
            </div>
            <p>
              {table.settings.duet
                ? t("duet.unguessed")
                : t("finish.unguessed", { names: listNames(table, unguessed) })}
            </p>
            <div class="dialog-actions">
              <button type="button" class="button gentle primary" autofocus onClick={close}>
                <Icon path={BACK} />
                {t("gentle.keepGuessing")}
              </button>
              <button type="button" class="button gentle" onClick={finish}>
                <Icon path={FLAG} />
                {t("finish.open")}
              </button>
            </div>
          </Dialog>
        )}
      </div>
      <Cues pointing={table.round === 1 && you.guesses.length === 0 && !due} />
    </>
  );
}
