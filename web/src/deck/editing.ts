// Changes to the grid in the works. Those that take something away can be undone.
import { useCallback, useRef, useState } from "preact/hooks";
import { isolate, t } from "../i18n";
import { makeToken } from "../link/token";
import { asPlainList, firstWords, type Grid, isBlank, type Row, removeRow } from "./grid";
import { changeWork, currentWork } from "./work";

export interface Editing {
  edit: (change: (grid: Grid) => Grid) => void;
  remove: (row: Row) => void;
  makeList: () => void;
  /** The latest change, if it can be undone. */
  latest: { text: string; undo: () => void } | undefined;
}

function focusBeside({ id }: Row): void {
  const row = document.querySelector(`[data-row="${id}"]`);
  const neighbour = row?.nextElementSibling ?? row?.previousElementSibling;
  const button = neighbour?.querySelector(":scope > button") ?? document.querySelector(".deck-add");
  (button as HTMLElement | null)?.focus({ preventScroll: true });
}

/** `edit` and `remove` stay the same from one drawing to the next. */
export function useEditing(grid: Grid | undefined): Editing {
  const shown = useRef(grid);
  shown.current = grid;
  const [latest, setLatest] = useState<Editing["latest"] & { after?: Grid }>();
  const edit = useCallback<Editing["edit"]>((change) => {
    const before = currentWork()?.edited ?? shown.current;
    if (before) changeWork({ edited: change(before), isTooFew: false });
  }, []);
  const undoable = (text: string, change: (grid: Grid) => Grid): void => {
    const before = { id: currentWork()?.id, edited: currentWork()?.edited };
    edit(change);
    setLatest({ text, undo: () => changeWork(before), after: currentWork()?.edited });
  };
  const remove = useCallback((row: Row): void => {
    const without = (old: Grid): Grid => removeRow(old, row.id);
    focusBeside(row);
    if (isBlank(row)) edit(without);
    else undoable(t("deck.removed", { word: isolate(firstWords(row.cells)) }), without);
  }, []);
  const makeList = (): void => {
    undoable(t("deck.asList.done"), asPlainList);
    // A deck of its own, or it would replace the rows that this device has kept.
    changeWork({ id: makeToken() });
  };
  return { edit, remove, makeList, latest: latest?.after === grid ? latest : undefined };
}
