// Where a player stands among all tables, and who leads.
import type { JSX } from "preact";
import { figure, t } from "../i18n";
import type { View } from "../protocol";
import { Sheep } from "../ui/Sheep";
import { leadersOf, upperHalf } from "./ranking";

const LEADERS = 3;

export function OwnPlace({ view: { table, you } }: { view: View }): JSX.Element | null {
  const { rank, total = 0 } = you;
  if (!rank) return null;
  const place = t("crowd.place", { rank, count: table.rankedCount ?? 0 });
  const stars = t("winner.total", { total });
  const cheer = t(
    table.round < table.settings.rounds && !table.key ? "crowd.cheer" : "crowd.thanks",
  );
  const high = rank <= upperHalf(table);
  return (
    <div class="own-place">
      <Sheep mood="happy" />
      <p>
        <strong>{high ? place : cheer}</strong>{" "}
        <span class="hint">
          {high || table.settings.gentle ? stars : `${place} · ${figure(total)}\u00a0★`}
        </span>
      </p>
    </div>
  );
}

function Leaders({ view: { table, you } }: { view: View }): JSX.Element {
  const leaders = leadersOf(table, you.member, LEADERS).slice(0, LEADERS);
  return (
    <ol class="leaders" aria-label={t("sum.standings")}>
      {leaders.map(({ member, name, total, rank }) => (
        <li key={member} class={member === you.member ? "own" : undefined}>
          <span class="medal" data-rank={rank} role="img" aria-label={t("sum.rank", { rank })}>
            {rank}
          </span>
          <bdi>{name}</bdi> <b>{figure(total)} ★</b>
        </li>
      ))}
    </ol>
  );
}

/** A round counts only once every table has finished it. */
export function Overall({ view }: { view: View }): JSX.Element {
  return (
    <section class="panel overall" aria-label={t("crowd.overall")} aria-live="polite">
      {view.table.othersPlaying ? (
        <div class="own-place">
          <Sheep mood="asleep" />
          <p>
            <strong>{t("crowd.othersPlaying")}</strong>{" "}
            <span class="hint">{t("crowd.othersPlaying.help")}</span>
          </p>
        </div>
      ) : (
        <>
          <OwnPlace view={view} />
          {!view.you.rank && <h2 class="hint">{t("sum.standings")}</h2>}
          <Leaders view={view} />
        </>
      )}
    </section>
  );
}
