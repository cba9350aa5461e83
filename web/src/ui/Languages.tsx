import type { JSX } from "preact";
import { language, setLanguage, t } from "../i18n";

export function Languages(): JSX.Element {
  return (
    <fieldset class="languages" aria-label={t("language.label")}>
      {Object.entries(LANGUAGES).map(([code, { name }]) => (
        <button
          key={code}
          type="button"
          class="button quiet"
          lang={code}
          aria-pressed={code === language()}
          onClick={() => setLanguage(code)}
        >
          {name}
        </button>
      ))}
    </fieldset>
  );
}
