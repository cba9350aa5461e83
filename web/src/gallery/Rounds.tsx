import type { JSX } from "preact";
import { isolate, t } from "../i18n";
import { Sheep } from "../ui/Sheep";
import { Frames, type GameProps, levelOf, useCloseUp } from "./Frames";
import { picturesOf, type Round } from "./record";

function RoundHead({
  round: { round, blackSheep, names, timeStars },
}: {
  round: Round;
}): JSX.Element {
  return (
    <header>
      <h2>{t("common.round", { round })}</h2>
      {timeStars ? <p class="hint">{t("duet.timeStars", { count: timeStars })}</p> : null}
      {blackSheep !== null && (
        <p class="hint">
          <Sheep mood="sheepish" />
          {t("gallery.sheep", { name: isolate(names[blackSheep] ?? "") })}
        </p>
      )}
    </header>
  );
}

/** Every round's drawings of a single table. */
export function Rounds(props: GameProps): JSX.Element {
  const { record } = props;
  const [closeUp, open] = useCloseUp(props, record.rounds.flatMap(picturesOf));
  return (
    <>
      {record.rounds.map((round) => (
        <section key={round.round} class="gallery-round" style={levelOf(record, round.round)}>
          <RoundHead round={round} />
          <Frames {...props} pictures={picturesOf(round)} onOpen={open} />
        </section>
      ))}
      {closeUp}
    </>
  );
}
