// What the lobby offers while the others arrive. Nothing opens by itself.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { lazy, MissingDialog } from "../lazy";
import { PENCIL } from "../play/Tiles";
import { recall, remember } from "../storage";
import { Icon } from "../ui/Icon";
import { Sheep } from "../ui/Sheep";

const Scratch = lazy(() => import("./Scratch"), MissingDialog);

export function DoodleButton({ seat }: { seat: number }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button quiet" onClick={() => setOpen(true)}>
        <Icon path={PENCIL} />
        {t("learn.doodle")}
      </button>
      {open && <Scratch seat={seat} onClose={() => setOpen(false)} />}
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
