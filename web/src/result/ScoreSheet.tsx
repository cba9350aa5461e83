import type { JSX } from "preact";
import { figure, t } from "../i18n";
import type { View } from "../protocol";
import { type Player, playersOf, rankingOf } from "../table/screen";
import { PlayerTag } from "../ui/PlayerTag";

/** Every round's scores, the leader first. Whoever was banned comes last, struck out. */
export function ScoreSheet({ view: { table, you } }: { view: View }): JSX.Element {
  const ranked = rankingOf(table);
  // Among children nobody comes last.
  if (table.settings.gentle) ranked.sort((a, b) => a.seat - b.seat);
  const players = [...ranked, ...playersOf(table).filter(({ banned }) => banned)];
  // R24: a pair has one line.
  const lines = table.duet ? players.slice(0, 1) : players;
  const tagOf = ({ seat, name }: Player): JSX.Element => (
    <PlayerTag key={seat} seat={seat} name={name} />
  );
  return (
    <div class={table.settings.rounds > 4 ? "panel score-sheet long" : "panel score-sheet"}>
      <table
        aria-label={t("sheet.title")}
        style={{ "--columns": `${Math.max(4, table.settings.rounds)}` }}
      >
        <thead>
          <tr>
            <th scope="col">{t("sheet.round")}</th>
            {table.settings.levels.map((level, index) => (
              <th key={index} scope="col" aria-label={t("common.round", { round: index + 1 })}>
                <span style={{ background: `var(--level-${level})` }}>{index + 1}</span>
              </th>
            ))}
            <th scope="col">{t("sheet.total")}</th>
          </tr>
        </thead>
        <tbody>
          {lines.map(({ seat, name, scores, total, banned }) => (
            <tr key={seat} class={seat === you.seat && !table.duet ? "own" : ""}>
              <th scope="row">
                {table.duet ? (
                  <span class="pair">{players.map(tagOf)}</span>
                ) : (
                  <PlayerTag seat={seat} name={name} />
                )}
              </th>
              {scores.map((score, index) => (
                <td key={index}>{score === null ? "" : figure(score)}</td>
              ))}
              <td>{banned ? <s>{figure(total)}</s> : figure(total)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
