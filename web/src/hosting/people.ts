// Everyone whom the host can deal with, in one shape: from the overview, or else from their table.
import type { Sheet } from "../ink/sheet";
import type { Guest, Person, View } from "../protocol";
import { type Player, playersOf, type ScreenProps, sheetsOf } from "../table/screen";

export interface Someone extends Person {
  /** Without one they have a place, or had. */
  role?: "guest" | "arrival";
  /** They have gone, and there is nobody left to ban. */
  beyondReach?: boolean;
}

/** Someone with a sheet in this round. */
export type Drawer = Someone & { table: number; seat: number };

function fromSeat(player: Player, table: number): Someone {
  const { member, formerMember, seat } = player;
  return {
    ...player,
    table,
    // A bot that was removed leaves a drawing but no id.
    member: member ?? formerMember ?? -1 - seat,
    away: member !== null && !player.present,
    gone: member === null,
    beyondReach: member === null && (player.banned || formerMember === undefined),
  };
}

/** Those with a place. Who has gone stays while their drawing is there or they can be banned. */
export function playersIn({ table, you, overview }: View): Someone[] {
  if (overview) return overview.people;
  return playersOf(table)
    .map((player) => fromSeat(player, you.table ?? 0))
    .filter(({ beyondReach, seat = -1 }) => !beyondReach || table.seats[seat]?.dealt);
}

export function guestsIn({ you }: View): Someone[] {
  const guests = (list: Guest[], away: boolean): Someone[] =>
    list.map((guest) => ({ ...guest, total: 0, away, role: "guest" }));
  return [...guests(you.guests, false), ...guests(you.awayGuests, true)].filter(
    ({ member }) => member !== you.member,
  );
}

/** All but the host and those at the door. Whoever has given up a seat to watch counts as a guest. */
export function othersIn(view: View): Someone[] {
  const guests = guestsIn(view);
  const elsewhere = new Set([view.you.member, ...guests.map(({ member }) => member)]);
  return [...playersIn(view).filter(({ member }) => !elsewhere.has(member)), ...guests];
}

export function findSomeone(view: View, id: number): Someone | undefined {
  const arrival = view.you.arrivals?.find(({ member, returning }) => member === id && !returning);
  if (arrival) return { ...arrival, total: 0, away: !arrival.present, role: "arrival" };
  return [...othersIn(view), ...playersIn(view)].find(({ member }) => member === id);
}

export function isSeated(person: Someone): person is Drawer {
  return person.table !== undefined && person.seat !== undefined;
}

export function hasDrawing({ table, overview }: View, person: Someone): person is Drawer {
  if (!isSeated(person) || (table.phase !== "play" && table.phase !== "result")) return false;
  return overview !== undefined || Boolean(table.seats[person.seat]?.dealt);
}

/** One for each drawing, so a player with two sheets (R24) is there twice. */
export function drawersIn(view: View): Drawer[] {
  const { table, you, overview } = view;
  const people =
    overview?.people ?? sheetsOf(table).map((sheet) => fromSeat(sheet, you.table ?? 0));
  return people.filter((person) => hasDrawing(view, person));
}

/** The drawings that cannot change any more, and are off the wall until the host approves them. */
export function awaitingApproval({ table, you }: View, drawers: Drawer[]): Drawer[] {
  if (!you.may.includes("approve") || table.settings.paper) return [];
  return drawers.filter(
    ({ frozen, finished, approved, hidden, blanked }) =>
      (frozen || finished) && !approved && !hidden && !blanked,
  );
}

export function sheetOf({ session, view }: ScreenProps, { table, seat }: Drawer): Sheet {
  return (!view.overview && session.sheets[seat]) || session.allInk.sheet(table, seat);
}

/** Each table with its people, in seat order. */
export function byTable(seated: Drawer[]): [table: number, people: Drawer[]][] {
  const tables = new Map<number, Drawer[]>();
  for (const person of [...seated].sort((a, b) => a.table - b.table || a.seat - b.seat))
    tables.set(person.table, [...(tables.get(person.table) ?? []), person]);
  return [...tables];
}

const { compare } = new Intl.Collator();

export function byName<Named extends { name: string }>(people: Named[]): Named[] {
  return [...people].sort((a, b) => compare(a.name, b.name));
}
