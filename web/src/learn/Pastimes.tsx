// What the lobby offers while the others arrive. Nothing opens by itself.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { lazy, MissingDialog } from "../lazy";
import { recall, remember } from "../storage";
import type { ScreenProps } from "../table/screen";
import { Icon } from "../ui/Icon";
import { Sheep } from "../ui/Sheep";
import { PENCIL } from "../ui/signs";

const Editor = lazy(() => import("../avatar/Editor"), MissingDialog);

/** Stands out until there is an avatar. */
export function DoodleButton({ session, view }: ScreenProps): JSX.Element | null {
  const [open, setOpen] = useState(false);
  const drawn = session.avatars.get(view.you.member ?? -1) || view.you.avatarHidden;
  if (!view.you.may.includes("avatar")) return null;
  return (
    <>
      <button
        type="button"
        class={drawn ? "button quiet doodle" : "button doodle"}
        onClick={() => setOpen(true)}
      >
        <Icon path={PENCIL} />
        {t("avatar.draw")}
      </button>
      {open && <Editor session={session} view={view} onClose={() => setOpen(false)} />}
    </>
  );
}

/** For a device that has neither taken up this offer nor played. */
export function HowToOffer({ onOpen }: { onOpen: () => void }): JSX.Element | null {
  const [known] = useState(() => recall("initiated"));
  const accept = (): void => {
    remember("initiated", true);
    onOpen();
  };
  if (known) return null;
  return (
    <div class="howto-offer">
      <button type="button" class="button first-hint" onClick={accept}>
        <Sheep />
        {t("learn.offer")}
        <Icon path="M9 5l7 7-7 7" />
      </button>
    </div>
  );
}
