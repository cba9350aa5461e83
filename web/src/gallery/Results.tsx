import type { JSX } from "preact";
import { language, t } from "../i18n";
import { Icon } from "../ui/Icon";
import { galleryPath } from "./recent";
import { DOWNLOAD } from "./Save";

const FILES = ["people", "terms"] as const;

/** Where the comma is the decimal sign, spreadsheets expect semicolons between cells. */
function hasDecimalComma(): boolean {
  return new Intl.NumberFormat().format(1.5).includes(",");
}

/** A finished game's results, as two spreadsheets. It needs no style sheet of its own. */
export function Results({ code, gameKey }: { code: string; gameKey: string }): JSX.Element {
  const query = `language=${language()}${hasDecimalComma() ? "&semicolons=1" : ""}`;
  return (
    <div class="stack">
      {FILES.map((file) => (
        <a
          key={file}
          class="button"
          href={`${galleryPath({ code, key: gameKey })}/${file}.csv?${query}`}
          download={`kritzel-${code}-${t(`gallery.results.${file}.file`)}.csv`}
        >
          <Icon path={DOWNLOAD} />
          {t(`gallery.results.${file}`)}
        </a>
      ))}
    </div>
  );
}
