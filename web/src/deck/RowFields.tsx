// One row of a grid: a word, an entry of a vocabulary, or seven words with their card and level.
import type { JSX } from "preact";
import { isKey, isolate, t } from "../i18n";
import { CROSS } from "../ui/Icon";
import { deckErrorText, type Remark } from "./api";
import { changeRow, type Grid, type Row, writeCell } from "./grid";
import { IconButton } from "./parts";
import { WORDS_PER_ROW } from "./sizes";

export interface RowProps {
  row: Row;
  number: number;
  isList: boolean;
  problems: Remark[] | undefined;
  isRepeat: boolean;
  edit: (change: (grid: Grid) => Grid) => void;
  remove: (row: Row) => void;
}

const LEVELS = ["", "1", "2", "3", "4"];

/** The fields that a problem is about: cells by their index, "card" or "level". */
function placesOf({ code, cell }: Remark, { cells }: Row): (number | string)[] {
  if (code === "deck_bad_level" || code === "deck_levels_differ") return ["level"];
  if (code === "deck_term_count" || code === "deck_header_missing")
    return [...cells.keys()].filter((at) => at >= WORDS_PER_ROW || !cells[at]?.trim());
  return [cell ?? "card"];
}

/** In its place, a problem needs neither its row nor, for some, the text that it is about. */
function remedyOf({ code, value = "" }: Remark, { isList }: RowProps): string {
  const isSurplus = code === "deck_term_count" && Number(value) > WORDS_PER_ROW;
  const isGap = code === "deck_cell_empty" && !isList;
  const key = `deck.mend.${isSurplus ? "surplus" : isGap ? "gap" : code}`;
  return isKey(key) ? t(key, { value: isolate(String(value)) }) : deckErrorText({ code, value });
}

function marks({ problems, row }: RowProps, place: number | string): object {
  if (!problems?.some((problem) => placesOf(problem, row).includes(place))) return {};
  return { "aria-invalid": true, "aria-describedby": `deck-problem-${row.id}` };
}

function Cell(props: RowProps & { cell: number }): JSX.Element {
  const { row, number, isList, cell, edit } = props;
  const text = row.cells[cell] ?? "";
  const name = isList ? (row.cells.length > 1 ? "entry" : "word") : "row";
  const without = (grid: Grid): Grid =>
    changeRow(grid, row.id, { cells: row.cells.filter((_, at) => at !== cell) });
  return (
    <div class="deck-cell" data-text={text}>
      <textarea
        rows={1}
        cols={1}
        dir="auto"
        spellcheck={false}
        autocapitalize="off"
        enterkeyhint="next"
        aria-label={t(`deck.cell.${name}`, { number, cell: cell + 1 })}
        {...marks(props, cell)}
        value={text}
        onInput={({ currentTarget: { value } }) =>
          edit((grid) => writeCell(grid, row.id, cell, value))
        }
      />
      {!isList && row.cells.length > WORDS_PER_ROW && (
        <IconButton
          path={CROSS}
          label={t("deck.remove.cell", { number, cell: cell + 1 })}
          onClick={() => edit(without)}
        />
      )}
    </div>
  );
}

function levelName(level: string): string {
  const key = `level.${level}`;
  return isKey(key) ? t(key) : level || t("deck.level.any");
}

function CardAndLevel(props: RowProps): JSX.Element {
  const { row, number, edit } = props;
  const { card = "", level = "" } = row;
  const set = (changes: Partial<Row>): void => edit((grid) => changeRow(grid, row.id, changes));
  return (
    <div class="deck-card">
      <b>{number}</b>
      <input
        aria-label={t("deck.card.label", { number })}
        placeholder={t("deck.card")}
        {...marks(props, "card")}
        value={card}
        onInput={(event) => set({ card: event.currentTarget.value })}
      />
      <select
        aria-label={t("deck.level.label", { number })}
        {...marks(props, "level")}
        value={level}
        onChange={(event) => set({ level: event.currentTarget.value })}
      >
        {[...new Set([...LEVELS, level])].map((id) => (
          <option key={id} value={id}>
            {levelName(id)}
          </option>
        ))}
      </select>
    </div>
  );
}

export function RowFields(props: RowProps): JSX.Element {
  const { row, number, isList, problems, isRepeat, remove } = props;
  const remedies = new Set(problems?.map((problem) => remedyOf(problem, props)));
  const word = row.cells[0];
  return (
    <li class={problems ? "deck-row faulty" : "deck-row"} data-row={row.id}>
      {!isList && <CardAndLevel {...props} />}
      <div class="deck-cells">
        {row.cells.map((_, cell) => (
          <Cell key={cell} {...props} cell={cell} />
        ))}
      </div>
      <IconButton
        path={CROSS}
        label={
          isList && word
            ? t("deck.remove", { word: isolate(word) })
            : t("deck.remove.row", { number })
        }
        onClick={() => remove(row)}
      />
      {problems && <p id={`deck-problem-${row.id}`}>{[...remedies].join(" ")}</p>}
      {isRepeat && !problems && <small>{t("deck.repeat")}</small>}
    </li>
  );
}
