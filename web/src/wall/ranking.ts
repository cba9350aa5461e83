// Who may be named as leading, in front of everyone. Nobody must be able to tell who came last.
import { isolate, language, list, t } from "../i18n";
import { FEWEST_UNNAMED, mayBeNamed } from "../result/ranking";
import type { Somebody } from "./Who";

export interface Contender extends Somebody {
  total: number;
  rank?: number | null;
  gone?: boolean;
}

/** Those who share a rank. */
export interface Place {
  rank: number;
  total: number;
  people: Contender[];
}

const MOST_IN_HEADLINE = 3;

export function byName(a: Somebody, b: Somebody): number {
  return a.name.localeCompare(b.name, language());
}

/** The places up to `lowestRank`. Below the first, they never reach into the lower half. */
export function leadingPlaces(everyone: Contender[], lowestRank: number): Place[] {
  const ranked = everyone.filter(({ rank }) => rank);
  const places: Place[] = [];
  for (let rank = 1; rank <= lowestRank; rank++) {
    const people = ranked.filter((person) => person.rank === rank).sort(byName);
    if (!people[0]) continue;
    const behind = ranked.filter((person) => (person.rank ?? 0) > rank);
    if (behind.filter(({ gone }) => !gone).length < FEWEST_UNNAMED) break;
    if (!mayBeNamed(rank, behind.length, ranked.length)) break;
    places.push({ rank, total: people[0].total, people });
  }
  return places;
}

export function winnersOf(everyone: Contender[]): Contender[] {
  return leadingPlaces(everyone, 1)[0]?.people ?? [];
}

export function crowdHeadline(everyone: Contender[]): string {
  const ranked = everyone.filter(({ rank }) => rank);
  if (ranked.length === 0) return t("winner.none");
  if (ranked.every(({ rank }) => rank === 1)) return t("winner.all");
  const names = winnersOf(everyone).map(({ name }) => isolate(name));
  if (names.length === 0) return t("wall.bravo");
  if (names.length > MOST_IN_HEADLINE) return t("wall.manyWin", { count: names.length });
  return t(names.length === 1 ? "winner.one" : "winner.shared", {
    names: list(names),
  });
}
