import type { JSX } from "preact";
import { figure, t } from "../i18n";
import type { Overview, Person } from "../protocol";
import { PersonButton } from "./parts";

/** Best first. */
export function ranked({ people }: Overview): Person[] {
  return people.filter(({ rank }) => rank).sort((a, b) => (a.rank ?? 0) - (b.rank ?? 0));
}

export function Ranking({ people }: { people: Person[] }): JSX.Element {
  return (
    <ol class="desk-ranking">
      {people.map((person) => (
        <li key={person.member}>
          <b data-rank={person.rank}>{person.rank}</b>
          <PersonButton person={person} />
          <span role="img" aria-label={t("winner.total", { total: person.total })}>
            {figure(person.total)} ★
          </span>
        </li>
      ))}
    </ol>
  );
}
