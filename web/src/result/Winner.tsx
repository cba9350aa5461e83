import type { JSX } from "preact";
import { Awards } from "../finale/Awards";
import { Champions, Masterpieces, useRecord } from "../finale/Champions";
import { GalleryLink } from "../gallery/GalleryLink";
import { language, t } from "../i18n";
import { Tally } from "../lobby/Tally";
import type { Table } from "../protocol";
import { MenuButton } from "../table/MenuButton";
import { hostName, rankingOf, type ScreenProps } from "../table/screen";
import { Talk } from "../talk/Talk";
import { Logo } from "../ui/Logo";
import { PlainShape } from "../ui/PlayerTag";
import { Sentence } from "../ui/Sentence";
import { Leaderboard, OwnPoints } from "./Audience";
import { ScoreSheet } from "./ScoreSheet";
import { figure, who } from "./words";

const CONFETTI = 30;

export function headline(table: Table): string {
  const names = table.winners.map((seat) => who(table, seat).name);
  if (names.length === 0) return t("winner.none");
  if (names.length > 2 && names.length === rankingOf(table).length) return t("winner.all");
  return t(names.length === 1 ? "winner.one" : "winner.shared", {
    names: new Intl.ListFormat(language()).format(names),
  });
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

export function Winner({ session, view }: ScreenProps): JSX.Element {
  const { table, you } = view;
  const total = table.seats[table.winners[0] ?? -1]?.total;
  const record = useRecord(table);
  const mayRematch = you.may.includes("rematch");
  return (
    <main class="screen framed">
      <header>
        <p class="winner-logo">
          <Logo />
        </p>
        <MenuButton />
      </header>
      <div class="scroller">
        <div class="stack winner">
          <div class="stack">
            <header>
              <Champions seats={table.winners} />
              <h1>
                <Sentence text={headline(table)} />
              </h1>
              {total !== undefined && (
                <p class="hint">{t("winner.total", { total: figure(total) })}</p>
              )}
            </header>
            <Masterpieces seats={table.winners} record={record} />
            <GalleryLink view={view} />
            <Tally table={table} />
          </div>
          <div class="stack">
            <Awards table={table} record={record} />
            <ScoreSheet view={view} />
            <Leaderboard view={view} />
            <OwnPoints view={view} />
          </div>
        </div>
      </div>
      <footer class="result-footer">
        <Talk session={session} view={view} />
        <div class="prompt">
          <p>
            {mayRematch ? t("winner.again") : t("winner.hostDecides", { name: hostName(table) })}
          </p>
          {mayRematch && (
            <button
              type="button"
              class="button primary big"
              onClick={() => session.send({ type: "rematch" })}
            >
              {t("winner.rematch")}
            </button>
          )}
        </div>
      </footer>
      <Confetti seats={table.winners} />
    </main>
  );
}
