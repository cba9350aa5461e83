import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { language, setLanguage, t } from "../i18n";
import { errorText } from "../table/errors";
import { Dialog } from "../ui/Dialog";
import { languagesByName } from "./names";

export { default as styleSheet } from "./picker.css?lazy";

interface Props {
  onClose: () => void;
  children?: ComponentChildren;
}

export function Page({ onClose, children }: Props): JSX.Element {
  const [coming, setComing] = useState("");
  const [hasFailed, setFailed] = useState(false);
  const choose = (code: string): void => {
    setComing(code);
    setFailed(false);
    setLanguage(code).then(
      (isTaken) => isTaken && onClose(),
      () => {
        setComing("");
        setFailed(true);
      },
    );
  };
  return (
    <Dialog title={t("language.label")} onClose={onClose}>
      {hasFailed && (
        <p class="problem" role="alert" ref={(at) => at?.closest("dialog")?.scrollTo(0, 0)}>
          {errorText("unreachable")}
        </p>
      )}
      {children}
      <div class="picker">
        {languagesByName().map(([code, name]) => (
          <button
            key={code}
            type="button"
            lang={code}
            aria-pressed={code === (coming || language())}
            aria-busy={code === coming}
            onClick={() => choose(code)}
          >
            <bdi>{name}</bdi>
          </button>
        ))}
      </div>
      <p class="hint picker-credit">{t("language.credit")}</p>
    </Dialog>
  );
}
