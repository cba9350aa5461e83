import type { JSX } from "preact";
import { language, t } from "../i18n";
import { galleryPath } from "./recent";
import { Save } from "./Save";

const FILES = ["people", "terms"] as const;

/** Where the comma is the decimal sign, spreadsheets expect semicolons between cells. */
function hasDecimalComma(): boolean {
  return new Intl.NumberFormat().format(1.5).includes(",");
}

/** A finished game's results, as two spreadsheets. It needs no style sheet of its own. */
export function Results({ code, gameKey }: { code: string; gameKey: string }): JSX.Element {
  const query = `language=${language()}${hasDecimalComma() ? "&semicolons=1" : ""}`;
  // A link would show the room's code, which may be hidden.
  const load = async (file: string): Promise<Blob> => {
    const response = await fetch(`${galleryPath({ code, key: gameKey })}/${file}.csv?${query}`);
    if (!response.ok) throw new Error(`Status ${response.status}`);
    return response.blob();
  };
  return (
    <div class="stack">
      {FILES.map((file) => (
        <Save
          key={file}
          name={t(`gallery.results.${file}.file`)}
          extension="csv"
          make={() => load(file)}
        >
          {t(`gallery.results.${file}`)}
        </Save>
      ))}
    </div>
  );
}
