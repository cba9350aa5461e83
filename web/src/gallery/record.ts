// A finished game, as docs/protocol.md describes it, and the drawings in it.
import { isolate, language, t } from "../i18n";
import { Sheet } from "../ink/sheet";
import { termAt } from "../play/Holder";
import type { Face, Pile, Seat, Settings, Table } from "../protocol";

export interface KeptPile extends Pile {
  ink: string;
  hidden: boolean;
  hearts: number;
  hearted: boolean;
  own: boolean;
}

export interface Round {
  round: number;
  holder: Face[];
  blackSheep: number | null;
  names: (string | null)[];
  piles: KeptPile[];
}

export interface GameRecord {
  code: string;
  game: number;
  finished: number;
  settings: Settings;
  winners: number[];
  audience: Table["audience"];
  seats: (Pick<Seat, "name" | "scores" | "total"> | null)[];
  rounds: Round[];
  you: { member: number | null; seat: number | null; host: boolean };
}

export interface Picture extends KeptPile {
  round: Round;
  term: string;
  artist: string;
}

export function picturesOf(round: Round): Picture[] {
  return round.piles.map((pile) => ({
    ...pile,
    round,
    term: termAt(round.holder, pile),
    artist: round.names[pile.seat] ?? "",
  }));
}

export function sheetOf({ ink }: Picture): Sheet {
  const sheet = new Sheet();
  sheet.append(Array.from(atob(ink), (byte) => byte.charCodeAt(0)));
  return sheet;
}

/** Without the soft hyphens, which only a page can use. */
export function plainTerm({ term }: Picture): string {
  return term.replace(/\u00ad/g, "");
}

export function titleOf(picture: Picture): string {
  return t("gallery.drawing", { term: plainTerm(picture), name: isolate(picture.artist) });
}

export function headline({ winners, seats }: GameRecord): string {
  const names = winners.map((seat) => isolate(seats[seat]?.name ?? ""));
  if (names.length === 0) return t("winner.none");
  if (names.length > 2 && names.length === seats.filter(Boolean).length) return t("winner.all");
  return t(names.length === 1 ? "winner.one" : "winner.shared", {
    names: new Intl.ListFormat(language()).format(names),
  });
}

export function dateOf({ finished }: GameRecord): string {
  return new Date(finished * 1000).toLocaleDateString(language(), { dateStyle: "long" });
}
