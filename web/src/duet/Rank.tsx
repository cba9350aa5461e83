// What a game for two ends with in place of a winner.
import type { JSX } from "preact";
import { type Key, t } from "../i18n";
import type { Duet, Table } from "../protocol";
import { starsInWords } from "../ui/Token";

const RANKS = [1, 2, 3, 4, 5];

export function rankName({ rank }: Duet): string {
  return t(`duet.rank.${rank}` as Key);
}

function BestSoFar({ total, best }: { total: number; best: number }): JSX.Element {
  if (total <= best) return <p class="hint">{t("duet.best", { total: best })}</p>;
  return <p class="duet-record">{t("duet.record", { best })}</p>;
}

/** Goes under the rank's name. A gallery knows of no earlier best. */
export function Rank({ table: { duet, duetBest } }: { table: Table }): JSX.Element | null {
  if (!duet) return null;
  return (
    <div class="duet-rank">
      <p>{t(`duet.rank.${duet.rank}.text` as Key)}</p>
      <div class="duet-ladder" role="img" aria-label={t("duet.rankOf", { rank: duet.rank })}>
        {RANKS.map((rank) => (
          <span key={rank} data-reached={rank <= duet.rank} style={{ "--rank": `${rank}` }} />
        ))}
      </div>
      <b>{starsInWords(duet.total)}</b>
      {duetBest ? <BestSoFar total={duet.total} best={duetBest} /> : null}
    </div>
  );
}
