// Which drawings the whole room may see, and what stands in for the others.
import type { JSX } from "preact";
import { useRecord } from "../finale/Champions";
import { t } from "../i18n";
import type { GameRecord, Table } from "../protocol";
import { Sheep } from "../ui/Sheep";

type Why = "covered" | "surprise";

interface Marks {
  hidden?: boolean;
  blanked?: boolean;
  approved?: boolean;
}

export function coverOf(table: Table, { hidden, blanked, approved }: Marks): Why | null {
  if (hidden || blanked) return "covered";
  return table.approveDrawings && !approved && !table.settings.paper ? "surprise" : null;
}

/** While a drawing awaits approval, its drawer's `face` smiles in its place. */
export function Cover({ why, face }: { why: Why; face: JSX.Element }): JSX.Element {
  return (
    <div class={`pile-drawing tv-${why}`}>
      {why === "covered" ? <Sheep mood="sheepish" /> : face}
      <span>{t(why === "covered" ? "tv.covered" : "tv.surprise")}</span>
    </div>
  );
}

/** The record of the game just over, without the ink that must stay off this screen. */
export function useShownRecord(table: Table): GameRecord | null {
  const record = useRecord(table);
  if (!record) return null;
  const rounds = record.rounds.map((round) => ({
    ...round,
    piles: round.piles.map((pile) => (coverOf(table, pile) ? { ...pile, ink: "" } : pile)),
  }));
  return { ...record, rounds };
}
