import type { JSX } from "preact";
import { t } from "../i18n";
import type { Table } from "../protocol";
import { playersOf, type ScreenProps } from "./screen";

const FEWEST_PLAYERS = 3;

export function hasTooFew(table: Table): boolean {
  return playersOf(table).filter((player) => player.member !== null).length < FEWEST_PLAYERS;
}

/** R17: with fewer than three, no further round can be dealt. */
export function EndGame({ session, view }: ScreenProps): JSX.Element {
  if (!view.you.may.includes("end")) return <p class="hint">{t("few.hostEnds")}</p>;
  return (
    <button type="button" class="button primary big" onClick={() => session.send({ type: "end" })}>
      {t("menu.end")}
    </button>
  );
}
