// A shared screen can show each term in two languages.
import type { JSX } from "preact";
import { language, t } from "../i18n";
import { Languages } from "../language/Languages";
import { languagesByName } from "../language/names";

interface Props {
  /** Empty for none. */
  second: string;
  onSecond: (code: string) => void;
}

export function TvLanguages({ second, onSecond }: Props): JSX.Element {
  return (
    <Languages>
      <label class="second-language">
        {t("language.second")}
        <select
          class="field"
          value={second}
          onChange={(event) => onSecond(event.currentTarget.value)}
        >
          <option value="">{t("language.second.none")}</option>
          {languagesByName()
            .filter(([code]) => code !== language())
            .map(([code, name]) => (
              <option key={code} value={code} lang={code}>
                {name}
              </option>
            ))}
        </select>
      </label>
    </Languages>
  );
}
