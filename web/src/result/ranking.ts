// R15 among all tables.
import { list, t } from "../i18n";
import type { Standing, Table } from "../protocol";

export type Ranked = Standing & { rank: number };

/** Best first. Equal totals share a rank, and there `own` comes first, since lists get cut short. */
export function overallRanking({ standings = [] }: Table, own: number | null = null): Ranked[] {
  const lines = standings.map((line) => ({
    ...line,
    rank: 1 + standings.findIndex(({ total }) => total === line.total),
  }));
  return lines.sort(
    (a, b) => a.rank - b.rank || Number(b.member === own) - Number(a.member === own),
  );
}

/** Nobody below the middle has their place set in large type. */
export function upperHalf({ rankedCount = 0 }: Table): number {
  return Math.ceil(rankedCount / 2);
}

/** With fewer left unnamed, the last is known by elimination. */
export const FEWEST_UNNAMED = 2;

/** Whether those of a rank may be named, given how many of how many are behind them. */
export function mayBeNamed(rank: number, behind: number, all: number): boolean {
  return behind >= FEWEST_UNNAMED && (rank === 1 || behind >= all / 2);
}

/** Those down to `lowestRank` who may be named. A tie that runs past a list cut short counts as far as it is seen. */
export function leadersOf(table: Table, own: number | null, lowestRank: number): Ranked[] {
  const ranking = overallRanking(table, own);
  const all = table.rankedCount ?? 0;
  const behind = (rank: number): number => all - ranking.filter((line) => line.rank <= rank).length;
  return ranking.filter(({ rank }) => rank <= lowestRank && mayBeNamed(rank, behind(rank), all));
}

const MOST_NAMED = 5;

/** Who has won, in a sentence. */
export function announce(names: string[], rankedCount: number): string {
  if (names.length === 0) return t("winner.none");
  if (names.length > 2 && names.length === rankedCount) return t("winner.all");
  return t(names.length === 1 ? "winner.one" : "winner.shared", {
    names: names.length > MOST_NAMED ? names.length : list(names),
  });
}
