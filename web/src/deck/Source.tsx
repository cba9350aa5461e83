// The text as it was brought, and the other ways to read it.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { Confirm } from "../ui/Dialog";
import type { Grid } from "./grid";
import { Fold, Option } from "./parts";
import { changeWork, type Work } from "./work";

const READINGS = ["lines", "terms", "columns"] as const;
const SEPARATOR = /[\t,;|]|: | [-–—=] /;
/** A longer text would make typing crawl. */
const EDITABLE_MAX = 100_000;

interface Props {
  work: Work;
  grid: Grid;
}

function readingOf({ isList, columns, rows }: Grid): (typeof READINGS)[number] | "rows" {
  if (!isList) return "rows";
  if (columns.length > 1) return "columns";
  return rows.some(({ row }, index) => row && row === rows[index - 1]?.row) ? "terms" : "lines";
}

/** Tabs and headings leave no doubt that columns are meant, but "der Hund, die Hunde" does. */
function isInDoubt({ work, grid }: Props): boolean {
  const isPlain = work.text.includes("\t") || grid.columns.some(Boolean);
  return grid.notes.some(
    ({ code }) => code === "read_as_terms" || (code === "read_as_columns" && !isPlain),
  );
}

function StartOver(): JSX.Element {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" class="deck-link" onClick={() => setAsking(true)}>
        {t("deck.startOver")}
      </button>
      {asking && (
        <Confirm
          title={t("deck.startOver")}
          label={t("deck.startOver.yes")}
          onConfirm={() => changeWork({ edited: undefined })}
          onClose={() => setAsking(false)}
        >
          {t("deck.startOver.help")}
        </Confirm>
      )}
    </>
  );
}

export function Readings(props: Props): JSX.Element | null {
  const { work, grid } = props;
  if (work.isClean || !SEPARATOR.test(work.text)) return null;
  const chosen = work.reading ?? readingOf(grid);
  const looksLikeRows = work.looksLikeRows || chosen === "rows";
  return (
    <Fold title={t("deck.reading")} open={!work.edited && isInDoubt(props)}>
      {work.edited ? (
        <p class="hint">
          {t("deck.reading.edited")} <StartOver />
        </p>
      ) : (
        <fieldset class="deck-ways" aria-label={t("deck.reading")}>
          {(looksLikeRows ? (["rows", ...READINGS] as const) : READINGS).map((id) => (
            <Option
              key={id}
              group="reading"
              label={t(`deck.reading.${id}`)}
              checked={chosen === id}
              choose={() => changeWork({ reading: id === "rows" ? undefined : id, looksLikeRows })}
            />
          ))}
        </fieldset>
      )}
    </Fold>
  );
}

/** Some problems can be mended only here, and `open` says so. */
export function SourceText({ work, open }: { work: Work; open: boolean }): JSX.Element | null {
  if (work.edited) return <StartOver />;
  if (work.isClean || work.text.length > EDITABLE_MAX) return null;
  return (
    <Fold title={t("deck.source")} open={open}>
      <textarea
        class="field deck-text"
        rows={8}
        wrap="off"
        spellcheck={false}
        aria-label={t("deck.source")}
        value={work.text}
        onInput={(event) => changeWork({ text: event.currentTarget.value, isTooFew: false })}
      />
    </Fold>
  );
}
