import type { JSX } from "preact";
import { figure, t } from "../i18n";
import type { Place } from "./ranking";
import { Tag } from "./Who";

const LONG_NAME = 10;

/** The first `most` people in these places, and the number of those whom a tie adds. */
export function Leaders({ places, most }: { places: Place[]; most: number }): JSX.Element | null {
  const lines = places.flatMap(({ rank, people }) => people.map((person) => ({ rank, person })));
  if (lines.length === 0) return null;
  return (
    <section class="panel wall-leaders">
      <h2>{t("wall.leaders")}</h2>
      <ol>
        {lines.slice(0, most).map(({ rank, person }) => (
          <li key={person.member} data-rank={rank} data-long={person.name.length > LONG_NAME}>
            <b>{rank}</b>
            <Tag person={person} />
            <span>{figure(person.total)} ★</span>
          </li>
        ))}
      </ol>
      {lines.length > most && (
        <p class="hint">{t("wall.moreTied", { count: lines.length - most })}</p>
      )}
    </section>
  );
}
