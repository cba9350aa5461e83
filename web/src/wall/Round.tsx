// A round until every table has finished: the holder alone, and then beside the tables.
import type { JSX } from "preact";
import { t } from "../i18n";
import { Holder } from "../terms/Holder";
import { Bar } from "../tv/Bar";
import { CHECK, Icon } from "../ui/Icon";
import { type Sitter, sittersOf, type WallProps } from "./crowd";
import { Easel } from "./Easel";
import { Packed } from "./Packed";
import { usePage } from "./pages";

/** More could not be made out from the back of the room. */
const TABLES_A_PAGE = 6;
const PAGE_MS = 8000;
// In em, as in wall.css.
const EASEL = { width: 6.4, height: 7.9 };
const TABLE_NUMBER_WIDTH = 3.2;

export function Preview(props: WallProps): JSX.Element {
  const sitters = sittersOf(props.people).filter(({ gone }) => !gone);
  const ready = { count: sitters.filter((person) => person.ready).length, all: sitters.length };
  return (
    <>
      <Bar {...props} title={t("tv.preview")}>
        {ready.count > 0 && <p class="hint">{t("ready.count", ready)}</p>}
      </Bar>
      <div class="tv-preview wall-preview">
        <Holder table={props.view.table} />
      </div>
    </>
  );
}

function Tick(): JSX.Element {
  return (
    <span class="wall-tick" role="img" aria-label={t("tile.finished")}>
      <Icon path={CHECK} />
    </span>
  );
}

interface TableProps extends WallProps {
  table: number;
  sitters: Sitter[];
}

function isDone({ overview }: WallProps, table: number): boolean {
  return overview.tables[table]?.phase === "result";
}

function TableRow({ table, sitters, ...wall }: TableProps): JSX.Element {
  const done = isDone(wall, table);
  return (
    <li data-done={done}>
      <h2>
        <small>{t("wall.table")}</small> {table + 1}
      </h2>
      {sitters.map((drawer) => (
        <Easel key={drawer.seat} {...wall} drawer={drawer}>
          {(done || drawer.finished) && <Tick />}
        </Easel>
      ))}
    </li>
  );
}

/** Every table's number: which have finished, and which are on show. */
function AllTables({ shown, ...wall }: WallProps & { shown: number[] }): JSX.Element {
  return (
    <ol class="wall-all-tables" aria-label={t("wall.allTables")}>
      {wall.overview.tables.map((_, table) => (
        <li key={table} data-done={isDone(wall, table)} aria-current={shown.includes(table)}>
          {isDone(wall, table) ? <Tick /> : table + 1}
        </li>
      ))}
    </ol>
  );
}

export function Play(wall: WallProps): JSX.Element {
  const sitters = sittersOf(wall.people);
  const tables = [...wall.overview.tables.keys()];
  const shown = usePage(tables, TABLES_A_PAGE, PAGE_MS);
  const at = (table: number): Sitter[] => sitters.filter((person) => person.table === table);
  const widest = Math.max(...tables.map((table) => at(table).length));
  const count = sitters.filter(({ finished, table }) => finished || isDone(wall, table)).length;
  return (
    <>
      <Bar {...wall} title={t(wall.overview.phase === "result" ? "wall.onPhones" : "tv.play")}>
        <p class="hint">{t("wall.finished", { count, all: sitters.length })}</p>
      </Bar>
      <div class="tv-split wall-play">
        <div class="wall-column">
          <Packed
            class="wall-tables"
            count={shown.length}
            cell={[TABLE_NUMBER_WIDTH + widest * EASEL.width, EASEL.height]}
            largest={2}
            label={t("play.drawings")}
          >
            {shown.map((table) => (
              <TableRow key={table} {...wall} table={table} sitters={at(table)} />
            ))}
          </Packed>
          {shown.length < tables.length && <AllTables {...wall} shown={shown} />}
        </div>
        <Holder table={wall.view.table} />
      </div>
    </>
  );
}
