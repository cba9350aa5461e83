import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Hosting } from "../hosting/Hosting";
import { t } from "../i18n";
import type { Table } from "../protocol";
import { playersOf, type ScreenProps } from "./screen";

const FEWEST_PLAYERS = 3;

export function hasTooFew(table: Table): boolean {
  return playersOf(table).filter((player) => player.member !== null).length < FEWEST_PLAYERS;
}

function FillSeat(props: ScreenProps): JSX.Element | null {
  const [open, setOpen] = useState(false);
  const { may, guests } = props.view.you;
  if (!may.includes("assign") || guests.length === 0) return null;
  const member = guests.length === 1 ? guests[0]?.member : undefined;
  return (
    <>
      <button type="button" class="button big" onClick={() => setOpen(true)}>
        {t("hosting.seat")}
      </button>
      {open && <Hosting {...props} member={member} onClose={() => setOpen(false)} />}
    </>
  );
}

/** Seats are filled in the preview, so from a result the table must first move on to it. */
function MoveOn({ session, view: { table, you } }: ScreenProps): JSX.Element | null {
  if (!table.result || table.guestCount === 0 || !you.may.includes("ready")) return null;
  const ready = table.seats[you.seat ?? -1]?.ready ?? false;
  return (
    <button
      type="button"
      class="button ready-toggle"
      aria-pressed={ready}
      onClick={() => session.send({ type: "ready", on: !ready })}
    >
      {t("few.goOn")}
    </button>
  );
}

/** R17: with fewer than three, the host fills a seat or ends the game. */
export function EndGame({ session, view }: ScreenProps): JSX.Element {
  return (
    <div class="stack">
      <MoveOn session={session} view={view} />
      <FillSeat session={session} view={view} />
      {view.you.may.includes("end") ? (
        <button
          type="button"
          class="button primary big"
          onClick={() => session.send({ type: "end" })}
        >
          {t("menu.end")}
        </button>
      ) : (
        <p class="hint">{t("few.hostEnds")}</p>
      )}
    </div>
  );
}
