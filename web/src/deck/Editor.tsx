// What was understood of the host's text, to be looked over, mended and played.
import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { Save } from "../gallery/Save";
import { t } from "../i18n";
import { rescueFocus } from "../ui/focus";
import type { DeckError, Draft } from "./api";
import { Columns } from "./Columns";
import { type Check, useCheck } from "./check";
import { type Editing, useEditing } from "./editing";
import { forgetKept, type Kept, keptWithFile, putAway } from "./kept";
import { Notes } from "./Notes";
import { Forget, IconButton, Mixing, Refusal } from "./parts";
import { type DialogProps, play } from "./play";
import { Rows, showNextProblem } from "./Rows";
import { Readings, SourceText } from "./Source";
import { columnNames, firstWords, isBlank, putBack, type Sheet, titleOf } from "./sheet";
import { counted, ROWS_PER_ROUND, WORDS_PER_ROW } from "./sizes";
import { changeWork, currentWork, type Manner, setWork, type Work } from "./work";

const BACK = "M15 5l-7 7 7 7";
const PLACELESS_SHOWN = 3;

interface Props extends DialogProps {
  work: Work;
  isSafe: boolean;
}

interface State extends Props, Check, Editing {
  /** Missing until the text is read, and while it has a problem that no row shows. */
  sheet: Sheet | undefined;
  name: string;
  /** Of the words or rows that would be played. */
  count: number;
  isTooFew: boolean;
}

function useName(work: Work, sheet: Sheet | undefined, file: string | undefined): string {
  const keptName = useMemo(() => keptWithFile(file)?.name, [file]);
  const known = work.name?.trim() || keptName;
  return known || (sheet && titleOf(sheet)) || firstWords(work.text.split("\n", 9));
}

function lacksCards({ work, settings }: Props, draft: Draft | undefined): boolean {
  if (!draft?.summary || draft.isList) return false;
  return work.isTooFew || draft.summary.cardCount < settings.rounds * ROWS_PER_ROUND;
}

function toKeep({ work, name }: State, draft: Draft | undefined): Kept {
  const { id, manner, text, isClean, reading, looksLikeRows, edited } = work;
  const { file, summary } = draft ?? {};
  const room = keptWithFile(file)?.room;
  if (file) return { id, name, manner, text: file, isClean: true, summary, room };
  return { id, name, manner, text, isClean, reading, looksLikeRows, edited };
}

function Top(state: State): JSX.Element {
  const { work, name, checked, now } = state;
  const leave = async (): Promise<void> => {
    const answer = await now();
    if (currentWork() === work) putAway(toKeep(state, answer.ok ? answer.value.draft : undefined));
  };
  const forget = (): void => {
    forgetKept(work.id);
    setWork(undefined);
  };
  const makeFile = async (): Promise<Blob> => {
    const answer = await now();
    if (!answer.ok || !answer.value.draft.file) throw new Error("The deck has no clean file");
    // Without the mark, Excel takes it for another encoding.
    return new Blob(["\ufeff", answer.value.draft.file], { type: "text/csv" });
  };
  return (
    <div class="deck-line deck-top">
      <IconButton path={BACK} label={t("deck.back")} onClick={leave} />
      <input
        class="field"
        dir="auto"
        maxLength={60}
        aria-label={t("deck.name")}
        value={work.name ?? name}
        placeholder={name}
        onInput={(event) => changeWork({ name: event.currentTarget.value })}
      />
      {checked?.draft.file && (
        <Save name={name} extension="csv" make={makeFile}>
          <span>{t("deck.save")}</span>
        </Save>
      )}
      <Forget name={name} forget={forget} />
    </div>
  );
}

function Dealing({ sheet, count, work }: State & { sheet: Sheet }): JSX.Element {
  const columns = sheet.columns.length;
  const isShort = count < ROWS_PER_ROUND * WORDS_PER_ROW;
  const list = work.manner.mixed ? "mixed" : isShort ? "short" : "list";
  return (
    <div role="status">
      <h3>
        {counted(sheet.isList ? "deck.words" : "deck.rows", count)}
        {columns > 1 && ` ${t("deck.inColumns", { columns })}`}
      </h3>
      <p class="hint">{t(`deck.dealing.${sheet.isList ? list : "rows"}`)}</p>
    </div>
  );
}

/** The way out for rows of seven that are too few, or too much trouble. */
function OrAsList({ checked, isTooFew, makeList }: State): JSX.Element | null {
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

function Footer(state: State): JSX.Element {
  const { work, sheet, checked, isFresh, failure, count, isTooFew, latest, view } = state;
  const [isBusy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<DeckError>();
  const visited = useRef<Element | null>(null);
  const send = async (): Promise<DeckError | undefined> => {
    const checking = await state.now();
    if (!checking.ok) return checking.error;
    const { draft } = checking.value;
    if (!draft.file) return undefined;
    const manner = isTooFew ? { ...work.manner, mixed: true } : work.manner;
    const answer = await play(state, draft.file, manner);
    if (!answer.ok && answer.error.code !== "deck_too_small") return answer.error;
    // On a slow line the host may have gone on working, which must not be lost.
    if (currentWork() !== work) return undefined;
    if (!answer.ok) changeWork({ isTooFew: true });
    else if (putAway({ ...toKeep(state, draft), manner, room: view.table.code })) state.onClose();
    return answer.ok ? undefined : answer.error;
  };
  const use = async (): Promise<void> => {
    if (isBusy) return;
    setBusy(true);
    setRefusal(undefined);
    setRefusal(await send());
    setBusy(false);
  };
  const next = (): void => {
    visited.current = showNextProblem(visited.current) ?? null;
  };
  const label = sheet?.isList === false ? (isTooFew ? "mixedRows" : "rows") : "words";
  const isOutdated = refusal?.code === "deck_too_small" && !work.isTooFew;
  return (
    <footer class="deck-footer stack">
      <Refusal error={(!isOutdated && refusal) || failure} />
      {latest && (
        <p class="deck-line deck-undo" role="status">
          <span>{latest.text}</span>
          <button type="button" class="deck-link" onClick={latest.undo}>
            {t("deck.undo")}
          </button>
        </p>
      )}
      {sheet && checked?.problems.size ? (
        <div class="deck-line deck-trouble">
          <b role="status">{counted("deck.problems", checked.draft.problemCount)}</b>
          <button type="button" class="button" onClick={next}>
            {t("deck.problems.next")}
          </button>
        </div>
      ) : (
        <button
          type="button"
          class="button primary big"
          aria-busy={isBusy}
          disabled={!count || (isFresh && !checked?.draft.file)}
          onClick={use}
        >
          {isBusy
            ? t("deck.sending")
            : count
              ? counted(`deck.play.${label}`, count)
              : t("deck.play")}
        </button>
      )}
    </footer>
  );
}

function useEditor(props: Props): State {
  const { work } = props;
  const check = useCheck(work);
  const { checked, isFresh } = check;
  const read = checked?.placeless.length ? undefined : checked?.sheet;
  const sheet = work.edited ?? read;
  const editing = useEditing(sheet);
  const name = useName(work, sheet, checked?.draft.file);
  // Until the server has counted, the repeats that it knew of are taken to be still there.
  const guess = sheet?.rows.filter((row) => !isBlank(row) && !checked?.repeats.has(row.id)).length;
  const summary = isFresh ? checked?.draft.summary : undefined;
  const isSameKind = checked?.sheet.isList === sheet?.isList;
  return {
    ...props,
    ...check,
    ...editing,
    checked: isSameKind || !sheet ? checked : undefined,
    sheet,
    name,
    count: summary ? summary.termCount || summary.faceCount : (guess ?? 0),
    isTooFew: isSameKind && lacksCards(props, checked?.draft),
  };
}

export function Editor(props: Props): JSX.Element {
  const state = useEditor(props);
  const { work, isSafe, sheet, checked, isFresh, isTooFew, edit } = state;
  const changeManner = (changes: Manner): void =>
    changeWork({ manner: { ...work.manner, ...changes } });
  // Rows that are about to be replaced by another reading take no changes.
  const isAwaited = !work.edited && !isFresh;
  const understood = sheet ?? checked?.sheet;
  return (
    <>
      <Top {...state} />
      <div class="deck-scroll deck-editor">
        <div class="stack">
          {!isSafe && <p class="deck-alert">{t("deck.unsafe")}</p>}
          {!understood && !state.failure && <p role="status">{t("deck.waiting")}</p>}
          {sheet && <Dealing {...state} sheet={sheet} />}
          {checked?.placeless.slice(0, PLACELESS_SHOWN).map((problem, at) => (
            <Refusal key={at} error={problem} />
          ))}
          {sheet?.isList === false && <OrAsList {...state} />}
          {sheet && (
            <Notes
              {...{ sheet, checked }}
              putBack={(note) => isAwaited || edit((old) => putBack(old, note))}
            />
          )}
          {understood && <Readings work={work} sheet={understood} />}
          {sheet && sheet.columns.length > 1 && (
            <Columns names={columnNames(sheet)} manner={work.manner} change={changeManner} />
          )}
        </div>
        <div class="deck-main">
          {sheet && (
            <Rows
              key={`${sheet.isList} ${work.reading}`}
              {...state}
              sheet={sheet}
              disabled={isAwaited}
            />
          )}
          {understood && <SourceText work={work} open={!sheet} />}
        </div>
        {sheet && (
          <div class="stack">
            {!isTooFew && (
              <Mixing mixed={work.manner.mixed ?? false} set={(mixed) => changeManner({ mixed })} />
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
      <Footer {...state} />
    </>
  );
}
