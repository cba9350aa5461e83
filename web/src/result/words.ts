// The result in words and figures.
import { isolate, t } from "../i18n";
import type { Pile, Table } from "../protocol";
import { nameOf } from "../table/screen";
import { termAt as termOnFaces } from "../terms/words";
import { starsInWords } from "../ui/Token";

export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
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

/** The seats that guessed a drawing right. */
export function recognisers({ guesses }: Pile): number[] {
  return guesses.filter(({ verdict }) => verdict === "right").map(({ seat }) => seat);
}

/** The seats whose drawings a player guessed right. */
export function guessedBy({ result }: Table, guesser: number): number[] {
  return (result?.piles ?? [])
    .filter((pile) => recognisers(pile).includes(guesser))
    .map(({ seat }) => seat);
}

/** What a drawing has meant for its drawer. */
export function outcome(table: Table, pile: Pile): string {
  const drawer = who(table, pile.seat);
  if (pile.foul?.stands) return t("show.foul", drawer);
  if (table.seats[pile.seat]?.wrongTerm) return t("show.wrongTerm", drawer);
  if (table.settings.gentle)
    return pile.earned ? t("gentle.earned", { ...drawer, count: pile.earned }) : t("gentle.tricky");
  const count = pile.kept.length;
  if (count === 0) return t("show.allGotIt");
  const values = { ...drawer, count, stars: starsInWords(sum(pile.kept)) };
  if (!pile.guesses.some(({ verdict }) => verdict === "right"))
    return t("show.nobodyGotIt", values);
  return t("show.missed", values);
}

export interface Reason {
  words: string;
  stars: number;
}

/** R11's sum, for the player whose it is or for somebody who looks at it. */
export function reasons(table: Table, pile: Pile, own: boolean): Reason[] {
  const whose = own ? "you" : "they";
  const name = who(table, pile.seat);
  const counted = (key: "hits" | "missed", count: number): string =>
    t(`sum.${whose}.${key}`, {
      ...name,
      count,
    });
  const hits = guessedBy(table, pile.seat);
  const struck = pile.foul?.stands ? "foul" : table.seats[pile.seat]?.wrongTerm && "wrongTerm";
  const isLuckySheep = pile.blackRule === "none" && pile.seat === table.result?.blackSheep;
  return [
    { words: counted("hits", hits.length), stars: pile.won },
    {
      words: struck ? t(`sum.${struck}`) : counted("missed", pile.kept.length),
      stars: -sum(pile.kept),
    },
    { words: isLuckySheep ? t("sum.luckySheep") : blackReason(pile), stars: pile.blackValue },
  ];
}
