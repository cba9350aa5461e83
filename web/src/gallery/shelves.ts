// The drawings of several tables, in groups small enough for a phone to show.
import { language, t } from "../i18n";
import { type GameRecord, type Picture, picturesOf, plainTerm } from "./record";

export type Grouping = "table" | "term";

export interface Shelf {
  /** The same in every language. */
  id: string;
  title: string;
  pictures: Picture[];
}

export function ownPictures({ rounds }: GameRecord): Picture[] {
  return rounds.flatMap(picturesOf).filter(({ own }) => own);
}

function byTerm(pictures: Picture[]): Shelf[] {
  const shelves = new Map<string, Shelf>();
  for (const picture of pictures) {
    const id = `${picture.letter}.${picture.number}`;
    const shelf = shelves.get(id) ?? { id, title: plainTerm(picture), pictures: [] };
    shelf.pictures.push(picture);
    shelves.set(id, shelf);
  }
  return [...shelves.values()].sort((a, b) => a.title.localeCompare(b.title, language()));
}

export function shelvesOf(record: GameRecord, round: number, grouping: Grouping): Shelf[] {
  const tables = record.rounds.filter((other) => other.round === round);
  if (grouping === "term") return byTerm(tables.flatMap(picturesOf));
  return tables.map((table) => ({
    id: `${table.table}`,
    title: t("crowd.table", { table: table.table + 1 }),
    pictures: picturesOf(table),
  }));
}

export function isOwn({ pictures }: Shelf): boolean {
  return pictures.some(({ own }) => own);
}
