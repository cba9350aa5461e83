import type { JSX } from "preact";
import { outlookForTwo } from "../duet/lobby";
import { t } from "../i18n";
import { Fitted } from "../play/Fitted";
import type { Seat, Table } from "../protocol";
import { Invite } from "../table/Invite";
import { fewestPlayers, hostName, playersOf, type ScreenProps } from "../table/screen";
import { BotMark } from "../ui/BotMark";
import { Logo } from "../ui/Logo";
import { colourName, SeatShape, seatColours } from "../ui/PlayerTag";
import { Sentence } from "../ui/Sentence";
import { Sheep } from "../ui/Sheep";

const STEPS = ["start.draw", "start.guess", "start.score"] as const;

export function Door({ table }: { table: Table }): JSX.Element {
  if (table.codeHidden || table.locked) {
    return (
      <section class="panel tv-door">
        <Sheep mood="asleep" />
        <h1>{t(table.locked ? "tv.locked" : "tv.hiddenCode")}</h1>
      </section>
    );
  }
  return (
    <section class="panel tv-door">
      <h1>{t("tv.join")}</h1>
      <Invite code={table.code} />
    </section>
  );
}

function Chair({ seat, person }: { seat: number; person: Seat | null }): JSX.Element {
  const note = person?.present ? person.host && t("lobby.host") : t("lobby.away");
  return (
    <li class={person ? "taken" : ""} style={seatColours(seat)}>
      <SeatShape seat={seat} />
      <Fitted text={person?.name ?? t("lobby.free", { colour: colourName(seat) })} />
      {person && <BotMark seat={seat} name={person.name} />}
      {person && note && <small>{note}</small>}
    </li>
  );
}

export function Steps(): JSX.Element {
  return (
    <ol class="tv-steps">
      {STEPS.map((step) => (
        <li key={step}>{t(step)}</li>
      ))}
    </ol>
  );
}

/** What the lobby is waiting for. */
export function Status({ table, playerCount }: { table: Table; playerCount: number }): JSX.Element {
  const status =
    playerCount >= fewestPlayers(table)
      ? t("lobby.hostStarts", { name: hostName(table) })
      : t("error.too_few_players");
  return (
    <footer aria-live="polite">
      <p>
        <Sentence text={outlookForTwo(table) ?? status} />
      </p>
      {table.guestCount > 0 && <p class="hint">{t("tv.guests", { count: table.guestCount })}</p>}
    </footer>
  );
}

/** The lobby: the way in, and the seats as they fill. */
export function Arrivals({ view: { table } }: ScreenProps): JSX.Element {
  return (
    <div class="tv-arrivals">
      <Door table={table} />
      <header>
        <Sheep />
        <Logo />
      </header>
      <Steps />
      <ul class="tv-chairs" aria-label={t("lobby.seats")}>
        {table.seats.map((person, seat) => (
          <Chair key={`${seat}.${person?.member}`} seat={seat} person={person} />
        ))}
      </ul>
      <Status table={table} playerCount={playersOf(table).length} />
    </div>
  );
}
