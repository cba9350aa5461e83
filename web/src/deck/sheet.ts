// A draft as the host edits it. Every change makes a new sheet, and keeps the rows it leaves alone.
import type { Draft, DraftRow, Remark } from "./api";
import { WORDS_PER_ROW } from "./sizes";

export interface Row extends DraftRow {
  /** Stays while rows come and go, so that problems stay in their place. */
  id: number;
}

export interface Sheet {
  isList: boolean;
  columns: string[];
  rows: Row[];
  /** What the reading of the text left out or decided. */
  notes: Remark[];
  nextId: number;
}

export function widthOf({ isList, columns }: Pick<Sheet, "isList" | "columns">): number {
  return isList ? columns.length : WORDS_PER_ROW;
}

function padded(cells: string[], width: number): string[] {
  return Array.from({ length: Math.max(width, cells.length) }, (_, cell) => cells[cell] ?? "");
}

export function isBlank({ cells }: Row): boolean {
  return cells.every((cell) => !cell.trim());
}

export function sheetOf(draft: Draft): Sheet {
  return {
    isList: draft.isList,
    columns: draft.columns,
    rows: draft.rows.map((row, id) => ({ ...row, id, cells: padded(row.cells, widthOf(draft)) })),
    notes: draft.notes.filter(({ code }) => code !== "repeat"),
    nextId: draft.rows.length,
  };
}

/** The body for `as=edited`. A surplus cell that was emptied is as good as removed. */
export function editedText({ isList, columns, rows }: Sheet): string {
  const sent = rows.map(({ cells, card, level }) => ({
    cells: cells.filter((text, cell) => isList || cell < WORDS_PER_ROW || text.trim()),
    card,
    level,
  }));
  return JSON.stringify({ isList, columns, rows: sent });
}

export function changeRow(sheet: Sheet, id: number, changes: Partial<Row>): Sheet {
  return {
    ...sheet,
    rows: sheet.rows.map((row) => (row.id === id ? { ...row, ...changes } : row)),
  };
}

export function removeRow(sheet: Sheet, id: number): Sheet {
  return { ...sheet, rows: sheet.rows.filter((row) => row.id !== id) };
}

export function insertRows(sheet: Sheet, index: number, lines: string[][]): Sheet {
  const { rows, nextId } = sheet;
  const added = lines.map((cells, line) => ({
    id: nextId + line,
    row: 0,
    cells: padded(cells, widthOf(sheet)),
  }));
  return {
    ...sheet,
    rows: [...rows.slice(0, index), ...added, ...rows.slice(index)],
    nextId: nextId + added.length,
  };
}

/** Lines and cells that are pasted into one cell spill over, as in a spreadsheet. */
export function writeCell(sheet: Sheet, id: number, cell: number, text: string): Sheet {
  const width = widthOf(sheet);
  const [first = "", ...more] = text.split(width === 1 ? /[\n\t]/ : "\n");
  const split = (line: string, from: number): string[] => {
    const parts = line.split("\t");
    const last = width - from - 1;
    if (!sheet.isList || parts.length <= last) return parts;
    return [...parts.slice(0, last), parts.slice(last).join(" ")];
  };
  const index = sheet.rows.findIndex((row) => row.id === id);
  const cells = [...(sheet.rows[index]?.cells ?? [])];
  const written = split(first, cell);
  cells.splice(cell, written.length, ...written);
  const lines = more.filter((line) => line.trim()).map((line) => split(line, 0));
  return insertRows(changeRow(sheet, id, { cells }), index + 1, lines);
}

/** Makes a word again of a line that was taken for a heading. */
export function putBack(sheet: Sheet, note: Remark): Sheet {
  const next = sheet.rows.findIndex(({ row }) => row >= (note.row ?? 0));
  const rest = { ...sheet, notes: sheet.notes.filter((other) => other !== note) };
  return insertRows(rest, next < 0 ? sheet.rows.length : next, [[String(note.value)]]);
}

export function asPlainList(sheet: Sheet): Sheet {
  const words = sheet.rows.flatMap(({ cells }) => cells).filter((cell) => cell.trim());
  const empty = { ...sheet, isList: true, columns: [""], rows: [], nextId: 0 };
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
export function titleOf({ notes, rows, columns }: Sheet): string {
  const heading = notes.find(({ code, value }) => code === "heading" && !/^#\w/.test(`${value}`));
  if (heading) return String(heading.value).replace(/^#+ |:$/g, "");
  const words = rows
    .slice(0, 9)
    .flatMap(({ cells }) => (columns.length ? (cells[0] ?? "") : cells));
  return firstWords(words);
}
