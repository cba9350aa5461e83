import { isolate } from "../i18n";
import type { Session } from "../link/session";
import type { Seat, Table, View } from "../protocol";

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
  return isolate(table.seats.find((seat) => seat?.host)?.name ?? "");
}
