import type { JSX } from "preact";
import { Awards } from "../finale/Awards";
import type { Award, GameRecord, Seat } from "../protocol";
import { As, aloneAtTable, type Somebody, seatOf } from "./Who";

interface Props {
  award: Omit<Award, "seat">;
  holder: Somebody;
  record: GameRecord | null;
}

/** An award among all tables, shown as one of the table at which its holder sat in its round. */
export function Honour({ award, holder, record }: Props): JSX.Element {
  const place = record?.seats.findIndex((kept) => kept?.member === holder.member) ?? -1;
  const round = record?.rounds.find(
    ({ round, places }) => round === award.round && places.includes(place),
  );
  const seat = round?.places.indexOf(place) ?? seatOf(holder);
  return (
    <As person={holder}>
      <Awards
        table={{ awards: [{ ...award, seat }], seats: aloneAtTable(holder) as Seat[] }}
        record={record && { ...record, rounds: round ? [round] : [] }}
      />
    </As>
  );
}
