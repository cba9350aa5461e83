// A finished game, as docs/protocol.md describes it, and the drawings in it.

import { logOf } from "../avatar/outline";
import { isolate, language, t } from "../i18n";
import { Sheet } from "../ink/sheet";
import type { GameRecord, KeptPile, KeptSeat, Round, View } from "../protocol";
import { plain, termAt } from "../terms/words";
import type { Sitter } from "../ui/BotMark";

export type { GameRecord, Round };

export interface Picture extends KeptPile {
  round: Round;
  term: string;
  artist: string;
  /** The seat whose colour it has. */
  drawer: number;
}

export function picturesOf(round: Round): Picture[] {
  return round.piles.map((pile) => ({
    ...pile,
    round,
    term: termAt(round.holder, pile),
    artist: round.names[pile.seat] ?? "",
    drawer: pile.drawer ?? pile.seat,
  }));
}

export function sheetOf({ ink }: Picture): Sheet {
  const sheet = new Sheet();
  sheet.append(logOf(ink));
  return sheet;
}

export function plainTerm({ term }: Picture): string {
  return plain(term);
}

export function titleOf(picture: Picture): string {
  return t("gallery.drawing", { term: plainTerm(picture), name: isolate(picture.artist) });
}

/** A record has a table's seats, settings and winners: all that the score sheet and headline read. */
export function asView(record: GameRecord): View {
  return { table: record, you: record.you } as unknown as View;
}

export function dateOf({ finished }: GameRecord): string {
  return new Date(finished * 1000).toLocaleDateString(language(), { dateStyle: "long" });
}

/** Who sat in a round's six seats. */
export function sittersAt({ seats }: GameRecord, { places, piles }: Round): (Sitter | null)[] {
  return places.map((place, seat) => {
    const kept = seats[place ?? -1];
    return kept ? { ...kept, drawer: piles.find((pile) => pile.seat === seat)?.drawer } : null;
  });
}

export function playersIn({ seats }: GameRecord): KeptSeat[] {
  return seats.filter((kept): kept is KeptSeat => kept !== null && !kept.banned);
}

export function idOf({ round, seat }: Picture): string {
  return `${round.round} ${round.table} ${seat}`;
}
