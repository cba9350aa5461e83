// The winners and their work.
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Portrait } from "../avatar/Portrait";
import { useGame } from "../gallery/game";
import { Paper } from "../gallery/parts";
import { type GameRecord, type Picture, picturesOf } from "../gallery/record";
import type { Table } from "../protocol";
import { Sheep } from "../ui/Sheep";

const MOST_SHOWN = 4;
const REPLAY_MS = 2500;

/** The record of the game just over. It is fetched again when the host hides or bans. */
export function useRecord({ code, key, seats, hiddenCount }: Table): GameRecord | null {
  const { record, load } = useGame(code, key);
  const withheld = [hiddenCount, ...seats.map((player) => player?.banned)].join();
  const loadedFor = useRef(withheld);
  useEffect(() => {
    if (loadedFor.current !== withheld) void load();
    loadedFor.current = withheld;
  }, [withheld]);
  return record;
}

export function Champions({ seats }: { seats: number[] }): JSX.Element {
  return (
    <div class="champions" style={{ "--count": `${seats.length || 1}` }}>
      {seats.map((seat) => (
        <Portrait key={seat} seat={seat} crowned />
      ))}
      {seats.length === 0 && <Sheep mood="asleep" />}
    </div>
  );
}

function merit({ hearts, guesses }: Picture): number {
  return hearts + guesses.filter(({ verdict }) => verdict === "right").length;
}

/** The winners' best drawings, which draw themselves once more. */
export function Masterpieces(props: {
  seats: number[];
  record: GameRecord | null;
}): JSX.Element | null {
  const best = (props.record?.rounds ?? [])
    .flatMap(picturesOf)
    .filter(({ drawer, ink }) => ink && props.seats.includes(drawer))
    .sort((a, b) => merit(b) - merit(a));
  // Each winner gets one, before anybody gets a second.
  const firsts = props.seats.flatMap(
    (winner) => best.find(({ drawer }) => drawer === winner) ?? [],
  );
  const pictures = [...new Set([...firsts, ...best])].slice(0, Math.max(MOST_SHOWN, firsts.length));
  if (pictures.length === 0) return null;
  return (
    <ul class="masterpieces">
      {pictures.map((picture) => (
        <li key={`${picture.round.round} ${picture.seat}`} class="on-paper">
          <Paper picture={picture} replayMs={REPLAY_MS} />
          <bdi aria-hidden="true">{picture.term}</bdi>
        </li>
      ))}
    </ul>
  );
}
