import { isolate } from "../i18n";
import type { Session } from "../link/session";
import type { Seat, Table, View, Vote } from "../protocol";

export interface ScreenProps {
  session: Session;
  view: View;
}

export type Player = Seat & { seat: number };

function seatsOf(table: Table): Player[] {
  return table.seats.flatMap((entry, seat) => (entry ? [{ ...entry, seat }] : []));
}

/** Everyone who sits at the table or has sat there in this game, in seat order. */
export function playersOf(table: Table): Player[] {
  return seatsOf(table).filter(({ drawer }) => drawer === undefined);
}

/** R24: a second sheet lies at a seat of its own, but is drawn from this one. */
export function drawerOf(table: Table, seat: number): number {
  return table.seats[seat]?.drawer ?? seat;
}

/** This round's drawings, with a second sheet after its player's first. */
export function sheetsOf(table: Table): Player[] {
  return playersOf(table)
    .flatMap((player) => [player, ...seatsOf(table).filter(({ drawer }) => drawer === player.seat)])
    .filter(({ dealt }) => dealt);
}

export function fewestPlayers({ settings }: Table): number {
  return settings.duet ? 2 : 3;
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

/** Whether the host can start play and change its time, ready or not (R21, R22). */
export function isHostPaced(table: Table): boolean {
  return table.settings.tables || Boolean(table.host);
}

/** R22: whoever has missed a round's seating guesses along until the next. */
export function playsNextRound({ table, you }: View): boolean {
  return Boolean(you.plays) && you.seat === null && table.round < table.settings.rounds;
}

/** R15: those who have played a round and are not banned, best first. */
export function rankingOf(table: Table): Player[] {
  return playersOf(table)
    .filter(({ scores, banned }) => !banned && scores.some((score) => score !== null))
    .sort((a, b) => b.total - a.total);
}

/** Whether the host has taken this round's drawing off every screen. */
export function isWithheld(table: Table, seat: number): boolean {
  return Boolean(table.seats[seat]?.banned || table.seats[seat]?.blanked);
}

/** The drawings to offer for a guess: no blanked one, and a banned player's only when no other is left. */
export function worthGuessing(table: Table, open: number[]): number[] {
  const offered = open.filter((seat) => !table.seats[seat]?.blanked);
  const visible = offered.filter((seat) => !table.seats[seat]?.banned);
  return visible.length > 0 ? visible : offered;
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
