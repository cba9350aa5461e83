// The totals under the show, which follow it beat by beat.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { figure, signed } from "../i18n";
import type { Result, Table } from "../protocol";
import type { Beat } from "../result/timeline";
import { sum } from "../result/words";
import { nameOf } from "../table/screen";
import { PlayerTag, seatColours } from "../ui/PlayerTag";

const BURST = 9;

/** What the show has told of a seat's score up to this beat, in the order told. */
function changesSoFar(result: Result, beat: Beat, seat: number): number[] {
  const answered =
    "pile" in beat ? beat.pile + Number(beat.kind === "answer") : result.piles.length;
  const changes = result.piles
    .slice(0, answered)
    .map((pile) =>
      pile.seat === seat
        ? (pile.earned ?? 0) - sum(pile.kept)
        : (pile.guesses.find((guess) => guess.seat === seat)?.stars ?? 0),
    );
  if (beat.kind === "blackSheep")
    changes.push(result.piles.find((pile) => pile.seat === seat)?.blackValue ?? 0);
  return changes.filter(Boolean);
}

/** Stars that fly here from the answer that has won them. */
function Burst(): JSX.Element {
  const ref = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const burst = ref.current;
    const card = document.querySelector(".pile-secret");
    if (!burst || !card) return;
    const from = card.getBoundingClientRect();
    const to = burst.getBoundingClientRect();
    burst.style.setProperty("--from", `${from.x + from.width / 2 - to.x}px ${from.y - to.y}px`);
  }, []);
  return (
    <span ref={ref} class="tv-burst" aria-hidden="true">
      {Array.from({ length: BURST }, (_, index) => (
        <i key={index} style={{ "--index": `${index}` }} />
      ))}
    </span>
  );
}

export function Totals(props: { table: Table; result: Result; beat: Beat }): JSX.Element {
  const { table, result, beat } = props;
  return (
    <ul class="tv-strip">
      {result.piles.map(({ seat, score }, index) => {
        const changes = changesSoFar(result, beat, seat);
        const last = changes.at(-1) ?? 0;
        const isOnStage = "pile" in beat && beat.pile === index;
        return (
          <li key={seat} class={isOnStage ? "lit" : ""} style={seatColours(seat)}>
            <PlayerTag seat={seat} name={nameOf(table, seat)} />
            <b>{figure((table.seats[seat]?.total ?? 0) - score + sum(changes))}</b>
            {last !== 0 && (
              <span key={changes.length} class={last < 0 ? "tv-change minus" : "tv-change"}>
                <b aria-hidden="true">{signed(last)}</b>
                {last > 0 && <Burst />}
              </span>
            )}
          </li>
        );
      })}
    </ul>
  );
}
