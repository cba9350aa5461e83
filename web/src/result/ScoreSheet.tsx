import type { JSX } from "preact";
import { t } from "../i18n";
import type { View } from "../protocol";
import { playersOf } from "../table/screen";
import { PlayerTag } from "../ui/PlayerTag";
import { figure } from "./words";

/** Every round's scores, the leader first. */
export function ScoreSheet({ view: { table, you } }: { view: View }): JSX.Element {
  const players = playersOf(table).sort((a, b) => b.total - a.total);
  return (
    <div class="panel score-sheet">
      <table aria-label={t("sheet.title")}>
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
          {players.map(({ seat, name, scores, total }) => (
            <tr key={seat} class={seat === you.seat ? "own" : ""}>
              <th scope="row">
                <PlayerTag seat={seat} name={name} />
              </th>
              {scores.map((score, index) => (
                <td key={index}>{score === null ? "" : figure(score)}</td>
              ))}
              <td>{figure(total)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
