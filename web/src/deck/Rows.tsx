// A grid's rows. Of a long one it shows the first, those with problems, and those searched for.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import { Icon } from "../ui/Icon";
import type { Checked } from "./check";
import { type Grid, insertRows, isBlank, type Row, widthOf } from "./grid";
import { RowFields, type RowProps } from "./RowFields";

const CELLS_AT_FIRST = 60;
const CELLS_MORE = 200;
const PLUS = "M12 5v14M5 12h14";

interface Props extends Pick<RowProps, "edit" | "remove"> {
  grid: Grid;
  checked: Checked | undefined;
  disabled: boolean;
}

/** Typing redraws only its own row. */
function SteadyRow(props: RowProps): JSX.Element {
  const { row, number, problems, isRepeat } = props;
  return useMemo(() => <RowFields {...props} />, [row, number, problems, isRepeat]);
}

function Headings({ grid, edit }: Props): JSX.Element {
  const rename = (column: number, name: string): void =>
    edit((old) => ({
      ...old,
      columns: old.columns.map((was, at) => (at === column ? name : was)),
    }));
  return (
    <div class="deck-headings">
      {grid.columns.map((heading, column) => (
        <input
          key={column}
          dir="auto"
          maxLength={60}
          aria-label={t("deck.column.heading", { number: column + 1 })}
          placeholder={t("deck.column", { number: column + 1 })}
          value={heading}
          onInput={(event) => rename(column, event.currentTarget.value)}
        />
      ))}
    </div>
  );
}

/** Moves on to the next field with a problem, after the one that was visited last. */
export function showNextProblem(last: Element | null): HTMLElement | undefined {
  const fields = [...document.querySelectorAll<HTMLElement>(".deck-row.faulty [aria-invalid]")];
  const follows = (field: Element): boolean =>
    Boolean(
      last?.isConnected && last.compareDocumentPosition(field) & Node.DOCUMENT_POSITION_FOLLOWING,
    );
  const next = fields.find(follows) ?? fields[0];
  next?.focus({ preventScroll: true });
  next?.closest("li")?.scrollIntoView({ block: "center" });
  return next;
}

export function Rows(props: Props): JSX.Element {
  const { grid, checked, disabled, edit, remove } = props;
  const width = widthOf(grid);
  const [cellCount, setCellCount] = useState(CELLS_AT_FIRST);
  const [query, setQuery] = useState("");
  const box = useRef<HTMLFieldSetElement>(null);
  const wanted = useRef<number | null>(null);
  // A row must not vanish under the fingers because it is mended, or no longer matches the search.
  const pinned = useRef(new Set<number>()).current;
  for (const id of checked?.problems.keys() ?? []) pinned.add(id);
  useLayoutEffect(() => {
    box.current?.querySelector<HTMLElement>(`[data-row="${wanted.current}"] textarea`)?.focus();
    wanted.current = null;
  });

  const sought = query.trim().toLowerCase();
  const matches = ({ cells }: Row): boolean =>
    !sought || cells.some((cell) => cell.toLowerCase().includes(sought));
  const limit = Math.ceil(cellCount / width);
  const shown: [Row, number][] = [];
  let found = 0;
  let hidden = 0;
  grid.rows.forEach((row, index) => {
    const isMatch = matches(row);
    if ((isMatch && found++ < limit) || pinned.has(row.id)) shown.push([row, index + 1]);
    else if (isMatch) hidden++;
  });

  const add = (): void => {
    wanted.current = grid.nextId;
    pinned.add(grid.nextId);
    edit((old) => insertRows(old, old.rows.length, [[]]));
  };
  const moveOn = (event: KeyboardEvent): void => {
    const field = event.target;
    if (event.key !== "Enter" || event.isComposing || !(field instanceof HTMLTextAreaElement))
      return;
    event.preventDefault();
    const fields = [...(box.current?.querySelectorAll("textarea") ?? [])];
    const next = fields[fields.indexOf(field) + 1];
    if (next) next.focus();
    else if (!grid.rows.slice(-1).every(isBlank)) add();
  };
  const pin = ({ target }: Event): void => {
    const row = (target as Element).closest<HTMLElement>("[data-row]");
    if (row) pinned.add(Number(row.dataset.row));
  };
  const kind = grid.isList ? (width > 1 ? "entries" : "words") : "sevens";
  return (
    <fieldset
      ref={box}
      class={`deck-sheet ${kind}`}
      style={{ "--columns": width }}
      disabled={disabled}
      aria-label={t("deck.sheet")}
      onKeyDown={moveOn}
      onInput={pin}
    >
      {(query || grid.rows.length * width > CELLS_AT_FIRST + width) && (
        <input
          type="search"
          class="field"
          aria-label={t("deck.find")}
          placeholder={t("deck.find")}
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
      )}
      {sought && !found && <p class="hint">{t("deck.find.none")}</p>}
      {kind === "entries" && <Headings {...props} />}
      <ul>
        {shown.map(([row, number]) => (
          <SteadyRow
            key={row.id}
            {...{ row, number, edit, remove }}
            isList={grid.isList}
            problems={checked?.problems.get(row.id)}
            isRepeat={checked?.repeats.has(row.id) ?? false}
          />
        ))}
      </ul>
      <div class="deck-line">
        <button type="button" class="button deck-add" onClick={add}>
          <Icon path={PLUS} />
          {t(grid.isList ? "deck.add" : "deck.add.row")}
        </button>
        {hidden > 0 && (
          <button
            type="button"
            class="deck-link"
            onClick={() => setCellCount(cellCount + CELLS_MORE)}
          >
            {t("deck.more", { count: hidden })}
          </button>
        )}
      </div>
    </fieldset>
  );
}
