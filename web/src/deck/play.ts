import type { SettingsProps } from "../lobby/SettingsPanel";
import type { DeckSummary, View } from "../protocol";
import { type Answer, uploadDeck } from "./api";
import type { Setup } from "./work";

export interface DialogProps extends SettingsProps {
  view: View;
  builtIn: DeckSummary | undefined;
  onClose: () => void;
}

/** The column that is drawn and the one shown with it. Like the server, it falls back on the first two. */
export function playedColumns({ columns = [] }: Setup, count: number): [number, number] {
  const [first = 0, second = first ? 0 : 1] = columns.every((at) => at < count) ? columns : [];
  return [first, second];
}

/** Makes the file the room's own deck. The upload resets the columns, so they follow it. */
export async function play(
  { view, change }: DialogProps,
  file: string,
  setup: Setup,
): Promise<Answer<DeckSummary>> {
  const { mixed = false, columnChoice = false, guessInOther = false } = setup;
  const answer = await uploadDeck(view.table.code, new Blob([file]), mixed);
  const count = (answer.ok && answer.value.columns?.length) || 0;
  if (count > 1) change({ columns: playedColumns(setup, count), columnChoice, guessInOther });
  return answer;
}
