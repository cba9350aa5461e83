import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { lazy, MissingDialog } from "../lazy";
import { Icon } from "../ui/Icon";

const GLOBE = "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0h18M12 3c-5.5 5-5.5 13 0 18c5.5-5 5.5-13 0-18";

const Picker = lazy(() => import("./Picker"), MissingDialog);

/** The globe is for those who cannot read the current language. The children go into the picker. */
export function Languages({ children }: { children?: ComponentChildren }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <div class="languages">
      <button
        type="button"
        class="button quiet"
        aria-label={`${t("language.label")}: ${t("language.name")}`}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <Icon path={GLOBE} />
        <span>{t("language.name")}</span>
      </button>
      {isOpen && <Picker onClose={() => setOpen(false)}>{children}</Picker>}
    </div>
  );
}
