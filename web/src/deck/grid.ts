// A draft as the host edits it. Every change makes a new grid, and keeps the rows it leaves alone.
import type { Draft, DraftRow, Remark } from "./api";
import { WORDS_PER_ROW } from "./sizes";

export interface Row extends DraftRow {
  /** Stays while rows come and go, so that problems stay in their place. */
  id: number;
}

export interface Grid {
  isList: boolean;
  columns: string[];
  rows: Row[];
  /** What the reading of the text left out or decided. */
  notes: Remark[];
  nextId: number;
}

export function widthOf({ isList, columns }: Pick<Grid, "isList" | "columns">): number {
  return isList ? columns.length : WORDS_PER_ROW;
}

function padded(cells: string[], width: number): string[] {
  return Array.from({ length: Math.max(width, cells.length) }, (_, cell) => cells[cell] ?? "");
}

export function isBlank({ cells }: Row): boolean {
  return cells.every((cell) => !cell.trim());
}

export function gridOf(draft: Draft): Grid {
  return {
    isList: draft.isList,
    columns: draft.columns,
    rows: draft.rows.map((row, id) => ({ ...row, id, cells: padded(row.cells, widthOf(draft)) })),
    notes: draft.notes.filter(({ code }) => code !== "repeat"),
    nextId: draft.rows.length,
  };
}

/** The body for `as=edited`. A surplus cell that was emptied is as good as removed. */
export function editedText({ isList, columns, rows }: Grid): string {
  const sent = rows.map(({ cells, card, level }) =>
    isList
      ? cells
      : { cells: cells.filter((text, cell) => cell < WORDS_PER_ROW || text.trim()), card, level },
  );
  return JSON.stringify({ isList, columns, rows: sent });
}

export function changeRow(grid: Grid, id: number, changes: Partial<Row>): Grid {
  return {
    ...grid,
    rows: grid.rows.map((row) => (row.id === id ? { ...row, ...changes } : row)),
  };
}

export function removeRow(grid: Grid, id: number): Grid {
  return { ...grid, rows: grid.rows.filter((row) => row.id !== id) };
}

export function insertRows(grid: Grid, index: number, lines: string[][]): Grid {
  const { rows, nextId } = grid;
  const added = lines.map((cells, line) => ({
    id: nextId + line,
    row: 0,
    cells: padded(cells, widthOf(grid)),
  }));
  return {
    ...grid,
    rows: [...rows.slice(0, index), ...added, ...rows.slice(index)],
    nextId: nextId + added.length,
  };
}

/** Lines and cells that are pasted into one cell spill over, as in a spreadsheet. */
export function writeCell(grid: Grid, id: number, cell: number, text: string): Grid {
  const width = widthOf(grid);
  const index = grid.rows.findIndex((row) => row.id === id);
  // Two commas that come at once were pasted, as a list.
  const isList = /,.*,/.test(text) && !grid.rows[index]?.cells[cell]?.includes(",");
  const [first = "", ...more] = text.split(width > 1 ? "\n" : isList ? /[\n\t]|, */ : /[\n\t]/);
  const split = (line: string, from: number): string[] => {
    const parts = line.split("\t");
    const last = width - from - 1;
    if (!grid.isList || parts.length <= last) return parts;
    return [...parts.slice(0, last), parts.slice(last).join(" ")];
  };
  const cells = [...(grid.rows[index]?.cells ?? [])];
  const written = split(first, cell);
  cells.splice(cell, written.length, ...written);
  const lines = more.filter((line) => line.trim()).map((line) => split(line, 0));
  return insertRows(changeRow(grid, id, { cells }), index + 1, lines);
}

/** Makes a word again of a line that was taken for a heading. */
export function putBack(grid: Grid, note: Remark): Grid {
  const next = grid.rows.findIndex(({ row }) => row >= (note.row ?? 0));
  const rest = { ...grid, notes: grid.notes.filter((other) => other !== note) };
  return insertRows(rest, next < 0 ? grid.rows.length : next, [[String(note.value)]]);
}

export function asPlainList(grid: Grid): Grid {
  const words = grid.rows.flatMap(({ cells }) => cells).filter((cell) => cell.trim());
  const empty = { ...grid, isList: true, columns: [""], rows: [], nextId: 0 };
  return insertRows(
    empty,
    0,
    words.map((word) => [word]),
  );
}

const SAMPLE_LETTERS_MAX = 16;

/** As in "dog, cat …". */
export function firstWords(words: string[]): string {
  const filled = words.filter((word) => word.trim());
  const letters = [...filled.slice(0, 2).join(", ")];
  const isWhole = filled.length <= 2 && letters.length <= SAMPLE_LETTERS_MAX;
  const shown = letters.length > SAMPLE_LETTERS_MAX ? [...(filled[0] ?? "")] : letters;
  return shown.slice(0, 2 * SAMPLE_LETTERS_MAX).join("") + (isWhole ? "" : "\u00a0…");
}

/** Each column's heading, or else its first words. */
export function columnNames({ columns, rows }: Pick<Draft, "columns" | "rows">): string[] {
  return columns.map(
    (heading, column) =>
      heading.trim() || firstWords(rows.slice(0, 9).map(({ cells }) => cells[column] ?? "")),
  );
}

/** The text's heading, or else its first words. Anki's "#separator:tab" is no heading of that kind. */
export function titleOf({ notes, rows, columns }: Grid): string {
  const heading = notes.find(({ code, value }) => code === "heading" && !/^#\w/.test(`${value}`));
  if (heading) return String(heading.value).replace(/^#+ |:$/g, "");
  const words = rows
    .slice(0, 9)
    .flatMap(({ cells }) => (columns.length ? (cells[0] ?? "") : cells));
  return firstWords(words);
}
