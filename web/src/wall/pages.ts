// Nobody touches the wall, so what does not fit takes turns.
import { useEffect, useState } from "preact/hooks";

/** The fewest pages of at most `most`, filled evenly. */
export function pagesOf<Item>(items: Item[], most: number): Item[][] {
  const count = Math.ceil(items.length / most);
  const start = (page: number): number => Math.ceil((page * items.length) / count);
  return Array.from({ length: count }, (_, page) => items.slice(start(page), start(page + 1)));
}

/** The items whose turn it is. */
export function usePage<Item>(items: Item[], most: number, pageMs: number): Item[] {
  const [turn, setTurn] = useState(0);
  const pages = pagesOf(items, most);
  const turns = pages.length > 1;
  useEffect(() => {
    if (!turns) return;
    const timer = setInterval(() => setTurn((before) => before + 1), pageMs);
    return () => clearInterval(timer);
  }, [turns, pageMs]);
  return pages[turn % pages.length] ?? [];
}
