import { useMemo } from "preact/hooks";
import type { Draft } from "./api";
import { type Check, useCheck } from "./check";
import { type Editing, useEditing } from "./editing";
import { firstWords, type Grid, isBlank, titleOf } from "./grid";
import { type Kept, keptWithFile } from "./kept";
import type { DialogProps } from "./play";
import { ROWS_PER_ROUND } from "./sizes";
import type { Work } from "./work";

export interface EditorProps extends DialogProps {
  work: Work;
  isSafe: boolean;
}

export interface EditorState extends EditorProps, Check, Editing {
  /** Missing until the text is read, and while it has a problem that no row shows. */
  grid: Grid | undefined;
  name: string;
  /** Of the words or rows that would be played. */
  count: number;
  isTooFew: boolean;
}

function useName(work: Work, grid: Grid | undefined, file: string | undefined): string {
  const keptName = useMemo(() => keptWithFile(file)?.name, [file]);
  const known = work.name?.trim() || keptName || work.fileName;
  return known || (grid && titleOf(grid)) || firstWords(work.text.split("\n", 9));
}

function lacksCards({ work, settings }: EditorProps, draft: Draft | undefined): boolean {
  if (!draft?.summary || draft.isList) return false;
  return work.isTooFew || draft.summary.cardCount < settings.rounds * ROWS_PER_ROUND;
}

export function toKeep({ work, name }: EditorState, draft: Draft | undefined): Kept {
  const { id, setup, text, isClean, reading, looksLikeRows, edited } = work;
  const { file, summary } = draft ?? {};
  const room = keptWithFile(file)?.room;
  if (file) return { id, name, setup, text: file, isClean: true, summary, room };
  return { id, name, setup, text, isClean, reading, looksLikeRows, edited };
}

export function useEditor(props: EditorProps): EditorState {
  const { work } = props;
  const check = useCheck(work);
  const { checked, isFresh } = check;
  const read = checked?.placeless.length ? undefined : checked?.grid;
  const grid = work.edited ?? read;
  const editing = useEditing(grid);
  const name = useName(work, grid, checked?.draft.file);
  // Until the server has the repeats that it knew of are taken to be still there.
  const guess = grid?.rows.filter((row) => !isBlank(row) && !checked?.repeats.has(row.id)).length;
  const summary = isFresh ? checked?.draft.summary : undefined;
  const isSameKind = checked?.grid.isList === grid?.isList;
  return {
    ...props,
    ...check,
    ...editing,
    checked: isSameKind || !grid ? checked : undefined,
    grid,
    name,
    count: summary ? summary.termCount || summary.faceCount : (guess ?? 0),
    isTooFew: isSameKind && lacksCards(props, checked?.draft),
  };
}
