// Every drawing of the round, table by table, with the buttons that let them onto the wall.
import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { isolate, t } from "../i18n";
import type { View } from "../protocol";
import { OpenDialog } from "../table/Dialogs";
import type { ScreenProps } from "../table/screen";
import { termAt } from "../terms/words";
import { CHECK, Icon } from "../ui/Icon";
import { THUMB } from "../ui/signs";
import { ALERT, GLASS, SCREEN } from "./icons";
import { Picture } from "./Picture";
import { awaitingApproval, byTable, type Drawer, drawersIn } from "./people";

const MOST_SMOOTH = 40;
/** Up to how many drawings a tile is at least how many em wide, so that a laptop shows them all. */
const TILE_SIZES = [
  [9, 11],
  [12, 8.5],
  [18, 5.5],
  [36, 4.3],
] as const;
const SMALLEST_TILE_EM = 3;
/** Beyond this, each table is one row. */
const MOST_IN_BLOCKS = 18;

interface Props extends ScreenProps {
  /** What holds people up, by member. */
  troubles?: Map<number, string>;
}

function stateOf(
  person: Drawer,
  trouble?: string,
): { words: string; icon?: string; kind?: string } {
  if (person.gone) return { words: t("hosting.gone") };
  if (person.outcome) return { words: "" };
  if (person.finished) return { words: t("tile.finished"), icon: CHECK, kind: "done" };
  if (trouble) return { words: trouble, icon: ALERT, kind: "stuck" };
  return person.frozen
    ? { words: t("hosting.guessing"), icon: GLASS }
    : { words: t("tile.drawing") };
}

function Tile(props: Props & { person: Drawer; seats: number; jumps: boolean }): JSX.Element {
  const { session, view, person, seats, jumps } = props;
  const { member, name, table, seat, outcome } = person;
  const open = useContext(OpenDialog);
  const state = stateOf(person, props.troubles?.get(member));
  const term = outcome && termAt(view.table.holder ?? [], outcome);
  const hits = { count: outcome?.guesses.filter(({ right }) => right).length ?? 0, all: seats - 1 };
  const facts = [term, outcome ? t("hosting.recognised", hits) : state.words];
  return (
    <li class={`host-tile ${state.kind ?? ""}`} data-off={person.hidden || person.gone}>
      <button
        type="button"
        title={[name, ...facts].filter(Boolean).join(" · ")}
        onClick={() => open(member)}
      >
        <Picture session={session} view={view} person={person} jumps={jumps} />
        {term && <b>{term}</b>}
        <bdi>{name}</bdi>
        <span class="visually-hidden">{facts.at(-1)}</span>
        {state.icon && (
          <span class="host-badge">
            <Icon path={state.icon} />
          </span>
        )}
        {outcome && (
          <span
            class="host-badge"
            data-hits={hits.count === hits.all ? "all" : hits.count}
            aria-hidden="true"
          >
            {hits.count}/{hits.all}
          </span>
        )}
      </button>
      {awaitingApproval(view, [person]).length > 0 && (
        <button
          type="button"
          class="host-approve"
          aria-label={t("hosting.approve.of", { name: isolate(name) })}
          title={t("hosting.approve")}
          onClick={() => session.send({ type: "approve", round: view.table.round, table, seat })}
        >
          <Icon path={THUMB} />
        </button>
      )}
    </li>
  );
}

export function tableName({ table }: View, number: number): string {
  return table.settings.tables ? t("hosting.table", { number: number + 1 }) : t("hosting.oneTable");
}

function Table(props: Props & { number: number; people: Drawer[]; jumps: boolean }): JSX.Element {
  const { session, view, number, people } = props;
  const name = tableName(view, number);
  // A duet has two drawings for each.
  const countOf = (some: Drawer[]): number => new Set(some.map(({ member }) => member)).size;
  const count = countOf(people.filter(({ finished, gone }) => finished || gone));
  const all = countOf(people);
  const playing = (view.overview?.phase ?? view.table.phase) === "play";
  const done = view.overview?.tables[number]?.phase === "result";
  return (
    <li class={playing && done ? "host-table done" : "host-table"}>
      <header>
        <h3>{name}</h3>
        {playing && (
          <>
            <span class="host-progress" style={{ "--share": done ? 1 : count / all }} />
            <small>{done ? t("hosting.tableDone") : t("hosting.progress", { count, all })}</small>
          </>
        )}
        {view.table.settings.tables && awaitingApproval(view, people).length > 0 && (
          <button
            type="button"
            class="host-approve"
            aria-label={t("hosting.approve.table", { table: name })}
            title={t("hosting.approve.table", { table: name })}
            onClick={() =>
              session.send({ type: "approve", round: view.table.round, table: number })
            }
          >
            <Icon path={THUMB} />
            {!playing && t("hosting.approve")}
          </button>
        )}
      </header>
      <ul aria-label={name}>
        {people.map((person) => (
          <Tile key={person.seat} {...props} person={person} seats={all} />
        ))}
      </ul>
    </li>
  );
}

/** It keeps its height when there is nothing to approve, so that no drawing moves under a finger. */
function ApproveAll({ session, view, drawers }: ScreenProps & { drawers: Drawer[] }): JSX.Element {
  const count = awaitingApproval(view, drawers).length;
  const playing = (view.overview?.phase ?? view.table.phase) === "play";
  const calm = playing ? "hosting.approve.later" : "hosting.approve.done";
  return (
    <div class={count > 0 ? "host-review due" : "host-review"}>
      <Icon path={SCREEN} />
      <p>{t(count > 0 ? "hosting.approve.due" : calm, { count })}</p>
      <button
        type="button"
        class="button"
        disabled={count === 0}
        onClick={() =>
          session.send({
            type: "approve",
            round: view.table.round,
            // Without the overview, the host has seen only their own table.
            table: view.overview ? undefined : view.you.table,
          })
        }
      >
        {t(playing ? "hosting.approve.final" : "hosting.approve.all")}
      </button>
    </div>
  );
}

export function Tables(props: Props): JSX.Element {
  const { view } = props;
  const drawers = drawersIn(view);
  const tables = byTable(drawers);
  const largest = Math.max(...tables.map(([, people]) => people.length));
  const across = drawers.length > MOST_IN_BLOCKS ? largest : Math.ceil(largest / 2);
  const tileEm = TILE_SIZES.find(([most]) => drawers.length <= most)?.[1] ?? SMALLEST_TILE_EM;
  return (
    <section class="host-tables" aria-label={t("play.drawings")}>
      <h2 class="visually-hidden">{t("play.drawings")}</h2>
      {view.you.may.includes("approve") && !view.table.settings.paper && (
        <ApproveAll {...props} drawers={drawers} />
      )}
      <ul
        data-dense={drawers.length > MOST_SMOOTH}
        data-single={tables.length === 1}
        style={{ "--across": across, "--tile": `${tileEm}em` }}
      >
        {tables.map(([number, people]) => (
          <Table
            key={number}
            {...props}
            number={number}
            people={people}
            jumps={drawers.length > MOST_SMOOTH}
          />
        ))}
      </ul>
    </section>
  );
}
