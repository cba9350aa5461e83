import { isolate } from "../i18n";
import type { Session } from "../link/session";
import type { Seat, Table, View, Vote } from "../protocol";

export interface ScreenProps {
  session: Session;
  view: View;
}

export type Player = Seat & { seat: number };

/** Everyone who sits at the table or has sat there in this game, in seat order. */
export function playersOf(table: Table): Player[] {
  return table.seats.flatMap((entry, seat) => (entry ? [{ ...entry, seat }] : []));
}

export function hasBots(table: Table): boolean {
  return table.seats.some((player) => player?.bot);
}

export function nameOf(table: Table, seat: number): string {
  return table.seats[seat]?.name ?? "";
}

/** For use inside a sentence. */
export function hostName(table: Table): string {
  return isolate((table.host ?? table.seats.find((seat) => seat?.host))?.name ?? "");
}

export function isHost({ you }: Pick<View, "you">): boolean {
  return you.host ?? false;
}

/** R15: those who have played a round and are not banned, best first. */
export function rankingOf(table: Table): Player[] {
  return playersOf(table)
    .filter(({ scores, banned }) => !banned && scores.some((score) => score !== null))
    .sort((a, b) => b.total - a.total);
}

/** The drawings to offer for a guess: a banned player's only when no other is left. */
export function worthGuessing(table: Table, open: number[]): number[] {
  const visible = open.filter((seat) => !table.seats[seat]?.banned);
  return visible.length > 0 ? visible : open;
}

export interface OpenVote {
  kind: "claim" | "foul";
  seat: number;
  vote: Vote;
}

/** Wrong-term declarations (R14) and foul calls (R16) that still need support. */
export function openVotes({ result }: Table): OpenVote[] {
  const undecided = result?.piles.filter((pile) => !pile.claim?.stands && !pile.foul?.stands) ?? [];
  return undecided.flatMap((pile) =>
    (["claim", "foul"] as const).flatMap((kind) => {
      const vote = pile[kind];
      return vote ? [{ kind, seat: pile.seat, vote }] : [];
    }),
  );
}
