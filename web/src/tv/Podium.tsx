import type { JSX } from "preact";
import { Portrait } from "../avatar/Portrait";
import { Rank } from "../duet/Rank";
import { Awards } from "../finale/Awards";
import { Champions, Masterpieces } from "../finale/Champions";
import { GalleryLink } from "../gallery/GalleryLink";
import { t } from "../i18n";
import { Tally } from "../lobby/Tally";
import { Fitted } from "../play/Fitted";
import type { Table } from "../protocol";
import { Leaderboard } from "../result/Audience";
import { ScoreSheet } from "../result/ScoreSheet";
import { Confetti, headline } from "../result/Winner";
import { QrCode, useInvitation } from "../table/Invite";
import { rankingOf, type ScreenProps } from "../table/screen";
import { BotMark } from "../ui/BotMark";
import { seatColours } from "../ui/PlayerTag";
import { Sentence } from "../ui/Sentence";
import { useShownRecord } from "./Cover";

const PLACES = 3;

/**
 * The first three places, which ties may widen. The winners stand in the middle.
 * With gentle scoring all the others share the second step.
 */
function Steps({ table }: { table: Table }): JSX.Element {
  const { gentle } = table.settings;
  const players = rankingOf(table).filter(
    ({ member, seat }) => member !== null || table.winners.includes(seat),
  );
  const placed = players
    .map((player) => {
      const ahead = gentle ? 0 : players.filter((other) => other.total > player.total).length;
      return { ...player, place: table.winners.includes(player.seat) ? 1 : Math.max(2, ahead + 1) };
    })
    .filter(({ place }) => place <= PLACES)
    .sort((a, b) => a.place - b.place || (gentle ? a.seat - b.seat : 0));
  return (
    <ol class={gentle ? "tv-podium gentle" : "tv-podium"}>
      {placed.map(({ seat, name, total, place }) => (
        <li key={seat} data-place={place} style={seatColours(seat)}>
          <Portrait seat={seat} crowned={place === 1} />
          <Fitted text={name} />
          <p>
            <BotMark seat={seat} name={name} />
            <b>{gentle ? "★" : place}</b>
            {t("common.stars", { count: total })}
          </p>
        </li>
      ))}
    </ol>
  );
}

export function GalleryCode({ table }: { table: Table }): JSX.Element {
  const invitation = useInvitation(`${table.code}/g/${table.key}`);
  return <QrCode rows={invitation?.qr ?? []} label={t("tv.galleryQr")} />;
}

export function Podium({ view }: ScreenProps): JSX.Element {
  const { table } = view;
  const record = useShownRecord(table);
  return (
    <div class="tv-split tv-finale">
      <section>
        {table.duet && <Champions seats={table.winners} />}
        <h1>
          <Sentence text={headline(table)} />
        </h1>
        <Rank table={table} />
        <Masterpieces seats={table.winners} record={record} />
        {!table.duet && <Steps table={table} />}
      </section>
      <div class="tv-standings">
        <ScoreSheet view={view} />
        <Leaderboard view={view} />
        <Tally table={table} />
        {table.key && (
          <div class="tv-gallery">
            {/* The gallery's address has the room's code in it. */}
            {!table.codeHidden && <GalleryCode table={table} />}
            <div>
              <p>{t(table.codeHidden ? "tv.gallery" : "tv.galleryScan")}</p>
              <GalleryLink view={view} />
            </div>
          </div>
        )}
      </div>
      <Awards table={table} record={record} />
      <Confetti seats={table.winners} />
    </div>
  );
}
