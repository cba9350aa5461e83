// What was understood of the host's text, to be looked over, mended and played.
import type { JSX } from "preact";
import { t } from "../i18n";
import { rescueFocus } from "../ui/focus";
import { Columns } from "./Columns";
import { EditorFooter } from "./EditorFooter";
import { EditorTop } from "./EditorTop";
import { type EditorProps, type EditorState, useEditor } from "./editor-state";
import { columnNames, type Grid, putBack } from "./grid";
import { Notes } from "./Notes";
import { Mixing, Refusal } from "./parts";
import { Rows } from "./Rows";
import { Readings, SourceText } from "./Source";
import { ROWS_PER_ROUND, WORDS_PER_ROW } from "./sizes";
import { changeWork, type Setup } from "./work";

const PLACELESS_SHOWN = 3;

function Dealing({ grid, count, work }: EditorState & { grid: Grid }): JSX.Element {
  const columns = grid.columns.length;
  const isShort = count < ROWS_PER_ROUND * WORDS_PER_ROW;
  const list = work.setup.mixed ? "mixed" : isShort ? "short" : "list";
  return (
    <div role="status">
      <h3>
        {t(grid.isList ? "deck.words" : "deck.rows", { count })}
        {columns > 1 && ` ${t("deck.inColumns", { columns })}`}
      </h3>
      <p class="hint">{t(`deck.dealing.${grid.isList ? list : "rows"}`)}</p>
    </div>
  );
}

/** The way out for rows of seven that are too few, or too much trouble. */
function OrAsList({ checked, isTooFew, makeList }: EditorState): JSX.Element | null {
  if (!isTooFew && !checked?.problems.size) return null;
  const choose = (): void => {
    makeList();
    requestAnimationFrame(() => rescueFocus(".deck-footer button"));
  };
  return (
    <p class="deck-offer">
      {t(isTooFew ? "deck.tooFew" : "deck.troubled")}{" "}
      <button type="button" class="deck-link" onClick={choose}>
        {t("deck.asList")}
      </button>
    </p>
  );
}

export function Editor(props: EditorProps): JSX.Element {
  const state = useEditor(props);
  const { work, isSafe, grid, checked, isFresh, isTooFew, edit } = state;
  const changeSetup = (changes: Setup): void =>
    changeWork({ setup: { ...work.setup, ...changes } });
  // Rows that are about to be replaced by another reading take no changes.
  const isAwaited = !work.edited && !isFresh;
  const understood = grid ?? checked?.grid;
  return (
    <>
      <EditorTop {...state} />
      <div class="deck-scroll deck-editor">
        <div class="stack">
          {!isSafe && <p class="deck-alert">{t("deck.unsafe")}</p>}
          {!understood && !state.failure && <p role="status">{t("deck.waiting")}</p>}
          {grid && <Dealing {...state} grid={grid} />}
          {checked?.placeless.slice(0, PLACELESS_SHOWN).map((problem, at) => (
            <Refusal key={at} error={problem} />
          ))}
          {grid?.isList === false && <OrAsList {...state} />}
          {grid && (
            <Notes
              {...{ grid, checked }}
              putBack={(note) => isAwaited || edit((old) => putBack(old, note))}
            />
          )}
          {understood && <Readings work={work} grid={understood} />}
          {grid && grid.columns.length > 1 && (
            <Columns names={columnNames(grid)} setup={work.setup} change={changeSetup} />
          )}
        </div>
        <div class="deck-main">
          {grid && (
            <Rows
              key={`${grid.isList} ${work.reading}`}
              {...state}
              grid={grid}
              disabled={isAwaited}
            />
          )}
          {understood && <SourceText work={work} open={!grid} />}
        </div>
        {grid && (
          <div class="stack">
            {!isTooFew && (
              <Mixing mixed={work.setup.mixed ?? false} set={(mixed) => changeSetup({ mixed })} />
            )}
            <small class="hint">
              {t("deck.tip")}{" "}
              <a class="deck-link" href={t("deck.template.file")} download>
                {t("deck.template")}
              </a>
            </small>
            <small class="hint">{t("deck.keeping")}</small>
          </div>
        )}
      </div>
      <EditorFooter {...state} />
    </>
  );
}
