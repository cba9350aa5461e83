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

/** R17: with fewer than three, the host fills a seat or ends the game. */
export function EndGame({ session, view }: ScreenProps): JSX.Element {
  if (!view.you.may.includes("end")) return <p class="hint">{t("few.hostEnds")}</p>;
  return (
    <div class="stack">
      <FillSeat session={session} view={view} />
      <button
        type="button"
        class="button primary big"
        onClick={() => session.send({ type: "end" })}
      >
        {t("menu.end")}
      </button>
    </div>
  );
}
