import type { Overview, Person } from "../protocol";
import type { ScreenProps } from "../table/screen";

export type Member = Person & { avatar?: string };
export type Sitter = Member & { table: number; seat: number };

export interface WallProps extends ScreenProps {
  overview: Overview;
  people: Member[];
}

/** Those who have a seat in this round, in seat order. */
export function sittersOf(people: Member[]): Sitter[] {
  return people
    .filter((person): person is Sitter => person.table !== undefined)
    .sort((a, b) => a.table - b.table || a.seat - b.seat);
}
