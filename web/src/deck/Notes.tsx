import type { JSX } from "preact";
import { isKey, isolate, t } from "../i18n";
import type { Remark } from "./api";
import type { Checked } from "./check";
import { firstWords, type Grid } from "./grid";
import { Fold } from "./parts";

const UNFOLDED_MAX = 3;

interface Props {
  grid: Grid;
  checked: Checked | undefined;
  putBack: (note: Remark) => void;
}

/** The server lists only the first notes, and repeats come last. */
function repeatsInWords({ draft }: Checked): string {
  const listed = draft.notes.filter(({ code }) => code === "repeat");
  if (!listed.length) return "";
  const words = isolate(firstWords(listed.map(({ value }) => String(value))));
  return t("deck.repeats", { count: listed.length + draft.noteCount - draft.notes.length, words });
}

/** What was left out. */
export function Notes({ grid, checked, putBack }: Props): JSX.Element | null {
  const repeats = checked && repeatsInWords(checked);
  const lines = grid.notes.flatMap((note) => {
    const key = `deck.note.${note.code}`;
    if (!isKey(key)) return [];
    const value = isolate(String(note.value));
    return (
      <li key={`${note.code} ${note.row} ${value}`}>
        <span>{t(key, { value })}</span>
        {note.code === "heading" && (
          <button
            type="button"
            class="deck-link"
            aria-label={t("deck.putBack.label", { value })}
            onClick={() => putBack(note)}
          >
            {t("deck.putBack")}
          </button>
        )}
      </li>
    );
  });
  if (repeats) lines.push(<li key="repeats">{repeats}</li>);
  if (!lines.length) return null;
  const list = (
    <ul class="deck-notes" aria-label={t("deck.notes.label")}>
      {lines}
    </ul>
  );
  if (lines.length <= UNFOLDED_MAX) return list;
  return <Fold title={t("deck.notes", { count: lines.length })}>{list}</Fold>;
}
