import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { t } from "../i18n";
import type { Table } from "../protocol";
import { OpenDialog } from "./Dialogs";
import { fewestPlayers, playersOf, type ScreenProps } from "./screen";

export function hasTooFew(table: Table): boolean {
  // Several tables are seated anew for each preview, so only there does a thin one mean anything.
  if (table.settings.tables && table.phase !== "preview") return false;
  return playersOf(table).filter((player) => player.member !== null).length < fewestPlayers(table);
}

export function tooFewHelp({ settings }: Table): string {
  return t(settings.duet ? "few.help.duet" : "few.help");
}

function FillSeat({ view }: ScreenProps): JSX.Element | null {
  const open = useContext(OpenDialog);
  const [guest, ...others] = view.you.guests;
  if (!view.you.may.includes("assign") || !guest) return null;
  return (
    <button
      type="button"
      class="button big"
      onClick={() => open(others.length > 0 ? "hosting" : guest.member)}
    >
      {t("hosting.seat")}
    </button>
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

/** R17: with too few, the host fills a seat or ends the game. */
export function EndGame({ session, view }: ScreenProps): JSX.Element {
  const open = useContext(OpenDialog);
  return (
    <div class="stack">
      <MoveOn session={session} view={view} />
      <FillSeat session={session} view={view} />
      {view.you.may.includes("end") ? (
        <button type="button" class="button primary big" onClick={() => open("end")}>
          {t("menu.end")}
        </button>
      ) : (
        <p class="hint">{t("few.hostEnds")}</p>
      )}
    </div>
  );
}
