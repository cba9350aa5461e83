import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { lazy, MissingDialog } from "../lazy";

const KeepDialog = lazy(() => import("./KeepDialog"), MissingDialog);

export function KeepButton({ look, onOpen }: { look?: string; onOpen?: () => void }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const open = (): void => {
    onOpen?.();
    setOpen(true);
  };
  return (
    <>
      <button type="button" class={look} onClick={open}>
        {t("keep.open")}
      </button>
      {isOpen && <KeepDialog onClose={() => setOpen(false)} />}
    </>
  );
}
