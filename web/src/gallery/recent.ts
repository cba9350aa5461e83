// The games that this device has been part of, newest first.
import { useLayoutEffect } from "preact/hooks";
import type { View } from "../protocol";
import { recall, remember } from "../storage";
import { playersOf } from "../table/screen";

const GAMES_KEPT = 20;

export interface RecentGame {
  code: string;
  names: string[];
  dateMs: number;
  /** `null` while the game runs. */
  key: string | null;
}

export function recentGames(): RecentGame[] {
  return recall<RecentGame[]>("recent") ?? [];
}

export function forgetGames(matches: (game: RecentGame) => boolean): void {
  const kept = recentGames().filter((game) => !matches(game));
  remember("recent", kept);
}

export function galleryPath({ code, key }: Pick<RecentGame, "code" | "key">): string {
  return `r/${code}/g/${key}`;
}

/** Keeps the list up to date with a room's view. Who only looks, or has left, has no seat to return to. */
export function useRecentGame(view: View | null | undefined): void {
  const names = view ? playersOf(view.table).map(({ name }) => name) : [];
  const joined = view?.you.member !== null && !view?.you.reclaim?.applicant;
  useLayoutEffect(() => {
    if (!view) return;
    const { code, key } = view.table;
    const note = (key: string | null): void => {
      const games = recentGames();
      if (games.some((other) => other.key === key && other.code === code)) return;
      remember("recent", [{ code, names, dateMs: Date.now(), key }, ...games].slice(0, GAMES_KEPT));
    };
    forgetGames((other) => other.code === code && !other.key);
    if (view.you.lastKey) note(view.you.lastKey);
    if (joined) note(key);
  }, [joined, view?.table.key, view?.table.phase, names.join("\n")]);
}
