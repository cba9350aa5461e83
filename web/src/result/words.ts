// The result in words and figures.
import { isolate, t } from "../i18n";
import { termAt as termOnFaces } from "../play/Holder";
import type { Pile, Table } from "../protocol";
import { nameOf } from "../table/screen";
import { starsInWords } from "../ui/Token";
import type { PileBeat } from "./timeline";

export { LETTERS } from "../play/Holder";

export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** With a true minus sign. */
export function figure(value: number): string {
  return value < 0 ? `−${-value}` : String(value);
}

export function signed(value: number): string {
  return value > 0 ? `+${value}` : figure(value);
}

export function termAt(table: Table, letter: number, number: number): string {
  return termOnFaces(table.holder ?? [], { letter, number });
}

export function who(table: Table, seat: number): { name: string } {
  return { name: isolate(nameOf(table, seat)) };
}

/** Why the black token counts what it does (R12). */
export function blackReason(pile: Pile): string {
  return t(
    pile.foul?.stands && pile.blackRule === "wrong_term" ? "black.foul" : `black.${pile.blackRule}`,
  );
}

/** What the show says about a pile at this beat. */
export function caption(table: Table, pile: Pile, beat: PileBeat): string {
  const drawer = who(table, pile.seat);
  const guess = pile.guesses[beat.turned - 1];
  if (beat.kind === "drawing") return t("show.drawing", drawer);
  if (beat.kind === "secret") {
    if (table.seats[pile.seat]?.wrongTerm) return t("show.wrongTerm", drawer);
    return t(pile.guesses.length ? "show.secret" : "show.noGuesses", { number: pile.number });
  }
  if (beat.kind === "guess" && guess) {
    const stars = starsInWords(guess.stars);
    const noSheep = table.learning && guess.verdict === "wrong";
    return t(noSheep ? "show.wrong.learning" : `show.${guess.verdict}`, {
      ...who(table, guess.seat),
      stars,
    });
  }
  return t(pile.kept.length ? "show.kept" : "show.noneKept", {
    ...drawer,
    stars: starsInWords(sum(pile.kept)),
  });
}
