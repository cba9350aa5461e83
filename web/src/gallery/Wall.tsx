import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isolate, t } from "../i18n";
import { PlayerTag } from "../ui/PlayerTag";
import { Sheep } from "../ui/Sheep";
import { CloseUp } from "./CloseUp";
import type { Game } from "./game";
import { Guesses, Hearts, Paper, type PictureProps } from "./parts";
import { type GameRecord, picturesOf, type Round } from "./record";

interface FrameProps extends PictureProps {
  favourite: boolean;
  onOpen: () => void;
}

function Frame({ game, picture, favourite, onOpen }: FrameProps): JSX.Element {
  const paper = game.record?.settings.paper;
  const fooled = game.record?.awards.some(
    ({ kind, seat, round }) =>
      kind === "fooled" && seat === picture.seat && round === picture.round.round,
  );
  const ribbon = [
    favourite && t("gallery.favourite"),
    fooled && !picture.hidden && t("award.fooled"),
  ]
    .filter(Boolean)
    .join(" · ");
  return (
    <li class="gallery-frame">
      {ribbon && <strong class="gallery-favourite">{ribbon}</strong>}
      {!paper && (
        <button type="button" class="gallery-open" onClick={onOpen}>
          <Paper picture={picture} />
        </button>
      )}
      <h3 dir="auto">{picture.term}</h3>
      <div class="gallery-artist">
        <PlayerTag seat={picture.seat} name={picture.artist} />
        {!paper && <Hearts game={game} picture={picture} />}
      </div>
      <Guesses picture={picture} />
    </li>
  );
}

function RoundHead({ round: { round, blackSheep, names } }: { round: Round }): JSX.Element {
  return (
    <header>
      <h2>{t("common.round", { round })}</h2>
      {blackSheep !== null && (
        <p class="hint">
          <Sheep mood="sheepish" />
          {t("gallery.sheep", { name: isolate(names[blackSheep] ?? "") })}
        </p>
      )}
    </header>
  );
}

/** Every round's drawings. */
export function Wall({ game, record }: { game: Game; record: GameRecord }): JSX.Element {
  const [openAt, setOpenAt] = useState<number | null>(null);
  const pictures = record.rounds.flatMap(picturesOf);
  const hearts = pictures.map((picture) => (picture.hidden ? 0 : picture.hearts));
  const mostHearts = Math.max(1, ...hearts);
  const opened = pictures[openAt ?? -1];
  const step = (by: number): void =>
    setOpenAt(((openAt ?? 0) + by + pictures.length) % pictures.length);
  return (
    <>
      {record.rounds.map((round) => (
        <section
          key={round.round}
          class="gallery-round"
          style={{
            "--level": `var(--level-${record.settings.levels[round.round - 1]})`,
            "--across": round.piles.length === 4 ? 4 : 3,
          }}
        >
          <RoundHead round={round} />
          <ul>
            {pictures.map(
              (picture, at) =>
                picture.round === round && (
                  <Frame
                    key={picture.seat}
                    game={game}
                    picture={picture}
                    favourite={hearts[at] === mostHearts}
                    onOpen={() => setOpenAt(at)}
                  />
                ),
            )}
          </ul>
        </section>
      ))}
      {opened && (
        <CloseUp game={game} picture={opened} onStep={step} onClose={() => setOpenAt(null)} />
      )}
    </>
  );
}
