// The games that this device has been part of, newest first.
import { useLayoutEffect } from "preact/hooks";
import type { GameRecord, View } from "../protocol";
import { recall, remember } from "../storage";
import { playersOf } from "../table/screen";

const GAMES_KEPT = 20;
const GAMES_KEPT_WITH_LINK = 200;

/** The key of this browser's link to keep, if it has one. */
export const KEEPER_KEY = "keeper";

export interface RecentGame {
  code: string;
  names: string[];
  dateMs: number;
  /** `null` while the game runs. */
  key: string | null;
  /** The key of the link to keep that leads to it. Empty if this browser had no part in it. */
  keeper?: string;
  /** It came by that link, so this browser has no token for it. */
  isRestored?: boolean;
}

export function recentGames(): RecentGame[] {
  return recall<RecentGame[]>("recent") ?? [];
}

export function rememberGames(games: RecentGame[]): void {
  remember("recent", games.slice(0, recall(KEEPER_KEY) ? GAMES_KEPT_WITH_LINK : GAMES_KEPT));
}

/** Brings this list and that of the link to keep into step. A failure waits for the next time. */
export async function syncIfKept(): Promise<void> {
  if (recall(KEEPER_KEY)) await import("../keep/link").then(({ sync }) => sync()).catch(() => {});
}

export function forgetGames(matches: (game: RecentGame) => boolean): void {
  const kept = recentGames().filter((game) => !matches(game));
  remember("recent", kept);
}

export function namesIn({ seats }: GameRecord): string[] {
  return seats.flatMap((seat) => (seat && !seat.banned ? [seat.name] : []));
}

export function galleryPath({ code, key }: Pick<RecentGame, "code" | "key">): string {
  return `r/${code}/g/${key}`;
}

/** Who this browser is in a finished game. Looking at one must not give it an identity in the room. */
export function authorizationFor({ code, key }: Pick<RecentGame, "code" | "key">): string {
  const restored = recentGames().find((game) => game.key === key && game.isRestored);
  if (restored) return `Keeper ${restored.keeper}`;
  const token = recall<string>(`token.${code}`);
  return token ? `Bearer ${token}` : "";
}

export function noteGame(game: RecentGame): void {
  const games = recentGames();
  if (games.some(({ code, key }) => key === game.key && code === game.code)) return;
  rememberGames([game, ...games]);
  if (game.key) void syncIfKept();
}

/** Keeps the list up to date with a room's view. Who only looks, or has left, has no seat to return to. */
export function useRecentGame(view: View | null | undefined): void {
  const names = view ? playersOf(view.table).map(({ name }) => name) : [];
  const joined = view?.you.member !== null && !view?.you.reclaim?.applicant;
  useLayoutEffect(() => {
    if (!view) return;
    const { code, key } = view.table;
    const note = (key: string | null): void => noteGame({ code, names, dateMs: Date.now(), key });
    forgetGames((other) => other.code === code && !other.key);
    if (view.you.lastKey) note(view.you.lastKey);
    if (joined) note(key);
  }, [joined, view?.table.key, view?.table.phase, names.join("\n")]);
}
