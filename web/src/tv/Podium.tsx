import type { JSX } from "preact";
import { GalleryLink } from "../gallery/GalleryLink";
import { t } from "../i18n";
import { Fitted } from "../play/Fitted";
import type { Table } from "../protocol";
import { Leaderboard } from "../result/Audience";
import { ScoreSheet } from "../result/ScoreSheet";
import { Confetti, headline } from "../result/Winner";
import { figure } from "../result/words";
import { rankingOf, type ScreenProps } from "../table/screen";
import { BotMark } from "../ui/BotMark";
import { SeatShape, seatColours } from "../ui/PlayerTag";
import { Sentence } from "../ui/Sentence";
import { Sheep } from "../ui/Sheep";

const PLACES = 3;

/** The first three places, which ties may widen. The winners stand in the middle. */
function Steps({ table }: { table: Table }): JSX.Element {
  const players = rankingOf(table).filter(
    ({ member, seat }) => member !== null || table.winners.includes(seat),
  );
  const placed = players
    .map((player) => {
      const ahead = players.filter((other) => other.total > player.total).length;
      return { ...player, place: table.winners.includes(player.seat) ? 1 : Math.max(2, ahead + 1) };
    })
    .filter(({ place }) => place <= PLACES)
    .sort((a, b) => a.place - b.place);
  return (
    <ol class="tv-podium">
      {placed.map(({ seat, name, total, place }) => (
        <li key={seat} data-place={place} style={seatColours(seat)}>
          {place === 1 ? <Sheep mood="crowned" /> : <SeatShape seat={seat} />}
          <Fitted text={name} />
          <p>
            <BotMark seat={seat} name={name} />
            <b>{place}</b>
            {t(total === 1 ? "common.star" : "common.stars", { count: figure(total) })}
          </p>
        </li>
      ))}
    </ol>
  );
}

export function Podium({ view }: ScreenProps): JSX.Element {
  const { table } = view;
  return (
    <div class="tv-split tv-finale">
      <section>
        <h1>
          <Sentence text={headline(table)} />
        </h1>
        <Steps table={table} />
      </section>
      <div class="tv-standings">
        <ScoreSheet view={view} />
        <Leaderboard view={view} />
        {table.key && (
          <div class="tv-gallery">
            <p>{t("tv.gallery")}</p>
            <GalleryLink view={view} />
          </div>
        )}
      </div>
      <Confetti seats={table.winners} />
    </div>
  );
}
