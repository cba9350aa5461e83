import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { Term } from "../terms/Term";
import { Seated } from "../ui/BotMark";
import { PlayerTag } from "../ui/PlayerTag";
import { CloseUp } from "./CloseUp";
import type { Game } from "./game";
import { Guesses, Hearts, Paper } from "./parts";
import { type GameRecord, idOf, type Picture, sittersAt } from "./record";

export interface GameProps {
  game: Game;
  record: GameRecord;
}

interface FramesProps extends GameProps {
  pictures: Picture[];
  onOpen: (picture: Picture) => void;
}

function ribbonOf({ rounds, awards }: GameRecord, picture: Picture): string {
  if (picture.hidden) return "";
  const isFavourite =
    picture.hearts > 0 &&
    rounds.every(({ piles }) =>
      piles.every((pile) => pile.hidden || pile.hearts <= picture.hearts),
    );
  const place = picture.round.places[picture.seat];
  const hasFooled = awards.some(
    ({ kind, seat, round }) => kind === "fooled" && seat === place && round === picture.round.round,
  );
  return [isFavourite && t("gallery.favourite"), hasFooled && t("award.fooled")]
    .filter(Boolean)
    .join(" · ");
}

export function levelOf({ settings }: GameRecord, round: number): Record<string, string> {
  return { "--level": `var(--level-${settings.levels[round - 1]})` };
}

function Frame({ game, record, picture, onOpen }: FramesProps & { picture: Picture }): JSX.Element {
  const { paper } = record.settings;
  const ribbon = ribbonOf(record, picture);
  return (
    <li class="gallery-frame" style={levelOf(record, picture.round.round)}>
      <Seated.Provider value={sittersAt(record, picture.round)}>
        {ribbon && <strong class="gallery-favourite">{ribbon}</strong>}
        {!paper && (
          <button type="button" class="gallery-open" onClick={() => onOpen(picture)}>
            <Paper picture={picture} />
          </button>
        )}
        <h3 dir="auto">
          <Term faces={picture.round.holder} place={picture} />
        </h3>
        <div class="gallery-artist">
          <PlayerTag seat={picture.seat} name={picture.artist} />
          {!paper && <Hearts game={game} picture={picture} />}
        </div>
        <Guesses picture={picture} />
      </Seated.Provider>
    </li>
  );
}

export function Frames(props: FramesProps): JSX.Element {
  return (
    <ul style={{ "--across": props.pictures.length === 4 ? 4 : 3 }}>
      {props.pictures.map((picture) => (
        <Frame key={idOf(picture)} {...props} picture={picture} />
      ))}
    </ul>
  );
}

/** A close-up that steps through `pictures`, and the way to open it. */
export function useCloseUp(
  { game, record }: GameProps,
  pictures: Picture[],
): [closeUp: JSX.Element | undefined, open: (picture: Picture) => void] {
  const [id, setId] = useState<string | null>(null);
  const at = pictures.findIndex((picture) => idOf(picture) === id);
  const picture = pictures[at];
  const step = (by: number): void =>
    setId(idOf(pictures[(at + by + pictures.length) % pictures.length] as Picture));
  return [
    picture && (
      <Seated.Provider value={sittersAt(record, picture.round)}>
        <CloseUp game={game} picture={picture} onStep={step} onClose={() => setId(null)} />
      </Seated.Provider>
    ),
    (opened) => setId(idOf(opened)),
  ];
}
