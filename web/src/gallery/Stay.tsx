// How long a gallery stays, and what its own people can do about that.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { language, t } from "../i18n";
import { KeepButton } from "../keep/KeepButton";
import { site } from "../site/site";
import { Confirm } from "../ui/Dialog";
import type { GameProps } from "./Frames";
import { noteGame } from "./recent";

const DAY_S = 24 * 60 * 60;

function stayOf(finished: number): string {
  const end = new Date((finished + site.keepDays * DAY_S) * 1000);
  // So many days that no date can hold them are as good as for ever.
  if (!site.keepDays || Number.isNaN(end.getTime())) return t("gallery.stays");
  return t("gallery.staysUntil", {
    date: end.toLocaleDateString(language(), { dateStyle: "long" }),
  });
}

export function Stay({ game, record, gameKey }: GameProps & { gameKey: string }): JSX.Element {
  const { code, you, finished } = record;
  // The list lacks this game if its end was missed, or if newer ones have pushed it out.
  const note = (): void => noteGame({ code, key: gameKey, names: [], dateMs: finished * 1000 });
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      {you.member !== null && (
        <div class="gallery-buttons">
          <KeepButton look="button" onOpen={note} />
          {!you.erased && (
            <button type="button" class="button" onClick={() => setAsking(true)}>
              {t("gallery.erase")}
            </button>
          )}
        </div>
      )}
      <div aria-live="polite">
        {you.erased && <p class="gallery-erased">{t("gallery.erase.done")}</p>}
        <p class="hint gallery-stay">{stayOf(finished)}</p>
      </div>
      {isAsking && (
        <Confirm
          title={t("gallery.erase")}
          label={t("gallery.erase.yes")}
          onConfirm={game.erase}
          onClose={() => setAsking(false)}
        >
          {t("gallery.erase.ask")}
        </Confirm>
      )}
    </>
  );
}
