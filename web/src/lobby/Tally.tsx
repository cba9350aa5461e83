import type { JSX } from "preact";
import { t } from "../i18n";
import type { Table } from "../protocol";
import { playersOf } from "../table/screen";
import { PlayerTag } from "../ui/PlayerTag";

/** The games won in this room, once there is one. */
export function Tally({ table }: { table: Table }): JSX.Element | null {
  const winners = playersOf(table)
    .flatMap(({ seat, name, wins }) => (wins ? { seat, name, wins } : []))
    .sort((a, b) => b.wins - a.wins);
  if (winners.length === 0) return null;
  return (
    <section class="tally" aria-label={t("tally.title")}>
      <span class="hint">{t("tally.title")}</span>
      {winners.map(({ seat, name, wins }) => (
        <p key={seat}>
          <PlayerTag seat={seat} name={name} />
          <b>
            <span aria-hidden="true">🏆</span> {wins}
          </b>
        </p>
      ))}
    </section>
  );
}
