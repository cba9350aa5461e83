import type { JSX } from "preact";
import { isolate, list, t } from "../i18n";
import { Drawing } from "../ink/Drawing";
import type { Table } from "../protocol";
import { drawerOf, isWithheld, nameOf, type ScreenProps } from "../table/screen";
import { SeatShape } from "../ui/PlayerTag";
import { Withheld } from "../ui/Withheld";
import { Person } from "./Person";

export function listNames(table: Table, seats: number[]): string {
  const people = new Set(seats.map((seat) => drawerOf(table, seat)));
  return list(
    [...people].map((seat) => isolate(nameOf(table, seat))),
    "unit",
  );
}

export function LiveDrawing({
  session,
  view,
  seat,
  words,
}: ScreenProps & { seat: number; words?: string }): JSX.Element {
  if (isWithheld(view.table, seat))
    return (
      <span class="sheet">
        <Withheld />
      </span>
    );
  if (view.table.settings.paper)
    return (
      <span class="sheet">
        <Person seat={seat} words={words} />
      </span>
    );
  const sheet = session.sheets[seat];
  const label = t("play.drawingOf", { name: isolate(nameOf(view.table, seat)) });
  return <span class="sheet">{sheet && <Drawing sheet={sheet} seat={seat} label={label} />}</span>;
}

/** Who has guessed a drawing so far. */
export function Guessers({ pile }: { pile: number[] }): JSX.Element {
  return (
    <span class="tile-pile">
      {pile.map((guesser) => (
        <SeatShape key={guesser} seat={guesser} />
      ))}
    </span>
  );
}
