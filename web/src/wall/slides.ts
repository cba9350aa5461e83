// What the wall shows of a finished round, and in which order.
import type { Outcome, Secret } from "../protocol";
import type { Sitter } from "./crowd";
import { pagesOf } from "./pages";

export type Drawer = Sitter & { outcome: Outcome };

/** A drawing, and for a mix-up what `count` people took it for. */
export interface Exhibit {
  drawer: Drawer;
  mixUp?: Secret & { count: number };
}

export interface Slide {
  /** The same for as long as the slide shows the same subject. */
  id: string;
  kind: "term" | "unique" | "mixUps" | "hearts";
  exhibits: Exhibit[];
}

const UNIQUE_A_SLIDE = 4;
const MIX_UPS_A_SLIDE = 2;
const MOST_MIX_UPS = 8;
const MOST_LOVED = 3;
const TERMS_IN_A_ROW = 2;

function termKey({ letter, number }: Secret): string {
  return `${letter}.${number}`;
}

/** The largest group first. */
function byTerm<Item>(items: Item[], termOf: (item: Item) => Secret): [Item, ...Item[]][] {
  const groups = new Map<string, [Item, ...Item[]]>();
  for (const item of items) {
    const key = termKey(termOf(item));
    groups.set(key, [...(groups.get(key) ?? []), item] as [Item, ...Item[]]);
  }
  return [...groups.values()].sort((a, b) => b.length - a.length);
}

function slide(kind: Slide["kind"], id: string | number, drawers: Drawer[]): Slide {
  return { id: `${kind} ${id}`, kind, exhibits: drawers.map((drawer) => ({ drawer })) };
}

function termSlides(drawers: Drawer[]): Slide[] {
  const groups = byTerm(drawers, ({ outcome }) => outcome);
  const unique = groups.filter((group) => group.length === 1).flat();
  return [
    ...groups
      .filter((group) => group.length > 1)
      .map((group) => slide("term", termKey(group[0].outcome), group)),
    ...pagesOf(unique, UNIQUE_A_SLIDE).map((page, index) => slide("unique", index, page)),
  ];
}

/** A mix-up is the funnier the more people share it. */
function mixUpSlides(drawers: Drawer[]): Slide[] {
  const exhibits = drawers.flatMap((drawer) => {
    const { guesses, number } = drawer.outcome;
    const wrong = guesses.filter((guess) => guess.number !== number);
    const [shared] = byTerm(wrong, (guess) => guess);
    return shared ? [{ drawer, mixUp: { ...shared[0], count: shared.length } }] : [];
  });
  const best = exhibits.sort((a, b) => b.mixUp.count - a.mixUp.count).slice(0, MOST_MIX_UPS);
  return pagesOf(best, MIX_UPS_A_SLIDE).map((page, index) => ({
    id: `mixUps ${index}`,
    kind: "mixUps",
    exhibits: page,
  }));
}

function heartSlides(drawers: Drawer[]): Slide[] {
  const loved = drawers
    .filter(({ hearts }) => hearts)
    .sort((a, b) => (b.hearts ?? 0) - (a.hearts ?? 0));
  return loved.length > 0 ? [slide("hearts", 0, loved.slice(0, MOST_LOVED))] : [];
}

/** Every drawing has its turn, with mix-ups and hearts in between, since the host may soon move on. */
export function slidesOf(drawers: Drawer[]): Slide[] {
  const [mixUps, hearts] = [mixUpSlides(drawers), heartSlides(drawers)];
  return pagesOf(termSlides(drawers), TERMS_IN_A_ROW).flatMap((terms, lap) => [
    ...terms,
    ...mixUps.filter((_, index) => index === lap % mixUps.length),
    ...(lap % 2 ? [] : hearts),
  ]);
}
