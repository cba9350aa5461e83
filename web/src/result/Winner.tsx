import type { JSX } from "preact";
import { FinaleOffer } from "../challenge/OfferButton";
import { Rank, rankName } from "../duet/Rank";
import { Awards, Honours } from "../finale/Awards";
import { Champions, Masterpieces, useRecord } from "../finale/Champions";
import { Podium } from "../finale/Podium";
import { GalleryLink } from "../gallery/GalleryLink";
import { isolate, t } from "../i18n";
import { Tally } from "../lobby/Tally";
import type { Table, View } from "../protocol";
import { MenuButton } from "../table/MenuButton";
import { hostName, rankingOf, type ScreenProps } from "../table/screen";
import { Talk } from "../talk/Talk";
import { Icon } from "../ui/Icon";
import { Logo } from "../ui/Logo";
import { PlainShape } from "../ui/PlayerTag";
import { Sentence } from "../ui/Sentence";
import { ONWARD } from "../ui/signs";
import { Leaderboard, OwnPoints } from "./Audience";
import { OwnPlace } from "./Overall";
import { announce, overallRanking } from "./ranking";
import { ScoreSheet } from "./ScoreSheet";
import { StarChart } from "./Stars";
import { who } from "./words";

const CONFETTI = 30;

export function headline(table: Table): string {
  if (table.duet) return rankName(table.duet);
  if (table.settings.tables) {
    const best = overallRanking(table).filter(({ rank }) => rank === 1);
    return announce(
      best.map(({ name }) => isolate(name)),
      table.rankedCount ?? 0,
    );
  }
  return announce(
    table.winners.map((seat) => who(table, seat).name),
    rankingOf(table).length,
  );
}

/** The winners' shapes rain down, once. */
export function Confetti({ seats }: { seats: number[] }): JSX.Element {
  return (
    <div class="confetti">
      {Array.from({ length: seats.length && CONFETTI }, (_, index) => (
        <span
          key={index}
          style={{ left: `${(index * 37) % 97}%`, animationDelay: `${(index * 530) % 1900}ms` }}
        >
          <PlainShape seat={seats[index % seats.length] ?? 0} />
        </span>
      ))}
    </div>
  );
}

function totalsOf(table: Table): { seat: number; stars: number }[] {
  return rankingOf(table)
    .map(({ seat, total }) => ({ seat, stars: total }))
    .sort((a, b) => a.seat - b.seat);
}

function TableEnd({ view }: { view: View }): JSX.Element {
  const { table } = view;
  const total = table.seats[table.winners[0] ?? -1]?.total;
  const record = useRecord(table);
  return (
    <div class="stack winner">
      <div class="stack">
        <header>
          <Champions seats={table.winners} />
          <h1>
            <Sentence text={headline(table)} />
          </h1>
          <Rank table={table} />
          {total !== undefined && !table.duet && !table.settings.gentle && (
            <p class="hint">{t("winner.total", { total })}</p>
          )}
        </header>
        {table.settings.gentle && !table.duet && (
          <StarChart table={table} lines={totalsOf(table)} />
        )}
        <Masterpieces seats={table.winners} record={record} />
        <GalleryLink view={view} />
        <FinaleOffer view={view} />
        <Tally table={table} />
      </div>
      <div class="stack">
        <Awards table={table} record={record} />
        <ScoreSheet view={view} />
        <Leaderboard view={view} />
        <OwnPoints view={view} />
      </div>
    </div>
  );
}

/** All of it is in the view: a crowd's record is too large for every phone to fetch at once. */
function CrowdEnd({ view }: { view: View }): JSX.Element {
  const { table, you } = view;
  return (
    <div class="stack winner">
      <div class="stack">
        <header>
          <Podium view={view} />
          <h1>
            <Sentence text={headline(table)} />
          </h1>
        </header>
        {you.rank ? (
          <div class="panel overall">
            <OwnPlace view={view} />
          </div>
        ) : (
          <OwnPoints view={view} />
        )}
        <GalleryLink view={view} />
        <FinaleOffer view={view} />
      </div>
      <div class="stack">
        <Honours view={view} />
        <Leaderboard view={view} />
      </div>
    </div>
  );
}

export function Winner({ session, view }: ScreenProps): JSX.Element {
  const { table, you } = view;
  const { tables, gentle, duet } = table.settings;
  const mayRematch = you.may.includes("rematch");
  return (
    <main class="screen framed">
      <header>
        <p class="winner-logo">
          <Logo />
        </p>
        <MenuButton />
      </header>
      <div class="scroller">{tables ? <CrowdEnd view={view} /> : <TableEnd view={view} />}</div>
      <footer class="result-footer">
        <Talk session={session} view={view} />
        <div class="prompt">
          <p>
            {mayRematch
              ? t(tables ? "crowd.again" : "winner.again")
              : t(duet ? "duet.hostDecides" : "winner.hostDecides", { name: hostName(table) })}
          </p>
          {mayRematch && (
            <button
              type="button"
              class={gentle ? "button primary big gentle" : "button primary big"}
              onClick={() => session.send({ type: "rematch" })}
            >
              {gentle && <Icon path={ONWARD} />}
              {t(duet ? "duet.again" : "winner.rematch")}
            </button>
          )}
        </div>
      </footer>
      <Confetti seats={tables ? [...table.seats.keys()] : table.winners} />
    </main>
  );
}
