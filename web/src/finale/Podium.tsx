// The first three places among several tables.
import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { Avatars } from "../avatar/Cast";
import { Portrait } from "../avatar/Portrait";
import { figure, t } from "../i18n";
import type { Table, View } from "../protocol";
import { leadersOf, type Ranked } from "../result/ranking";
import { Seated } from "../ui/BotMark";

const RANKS = [1, 2, 3];
const MOST_NAMED = 3;

/** A portrait belongs to a seat, so someone from another table borrows one. */
function Face({ person, table }: { person: Ranked; table: Table }): JSX.Element {
  const avatar = useContext(Avatars).get(person.member);
  const here = table.seats.findIndex((player) => player?.member === person.member);
  const seats = table.seats.map(() => ({ name: person.name, bot: 0, avatar }));
  return (
    <Seated.Provider value={seats}>
      <Portrait seat={here < 0 ? person.member % seats.length : here} crowned={person.rank === 1} />
    </Seated.Provider>
  );
}

export function Podium({ view: { table, you } }: { view: View }): JSX.Element {
  const ranking = leadersOf(table, you.member, RANKS.length);
  return (
    <ol class="crowd-podium" aria-label={t("crowd.podium")}>
      {RANKS.map((rank) => {
        const people = ranking.filter((person) => person.rank === rank);
        const named = people.slice(0, MOST_NAMED);
        const count = people.length - named.length;
        return (
          people[0] && (
            <li key={rank} data-rank={rank}>
              <div class="podium-faces" style={{ "--count": `${named.length}` }}>
                {named.map((person) => (
                  <Face key={person.member} person={person} table={table} />
                ))}
              </div>
              {named.map(({ member, name }) => (
                <bdi key={member}>{name}</bdi>
              ))}
              {count > 0 && <small class="hint">{t("crowd.more", { count })}</small>}
              <p>
                <b role="img" aria-label={t("sum.rank", { rank })}>
                  {rank}
                </b>{" "}
                {figure(people[0].total)} ★
              </p>
            </li>
          )
        );
      })}
    </ol>
  );
}
