// R15 among all tables.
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

/** Nobody below the middle is named to the others, or has their place set in large type. */
export function upperHalf({ rankedCount = 0 }: Table): number {
  return Math.ceil(rankedCount / 2);
}
