// The link to keep. Its key stands for this browser in the finished games that were added to it, and
// the server remembers which those are, so a link that was saved once also leads to later games.
import {
  authorizationFor,
  galleryPath,
  KEEPER_KEY,
  type RecentGame,
  recentGames,
  rememberGames,
} from "../gallery/recent";
import { makeToken } from "../link/token";
import type { GameRecord } from "../protocol";
import { request } from "../request";
import { forget, recall, remember } from "../storage";

/** A renewal's key is stored before it is sent, so that a lost answer loses no game. */
const NEXT_KEY = "keeper.next";
const NAMED_AT_ONCE = 20;

export interface Kept {
  code: string;
  key: string;
  finished: number;
}

export function addressOf(keeper: string): string {
  return new URL(`keep#${keeper}`, document.baseURI).href;
}

export async function gamesOf(keeper: string): Promise<Kept[]> {
  const authorization = `Keeper ${keeper}`;
  return (await request<{ games: Kept[] }>("GET", "api/kept", { authorization })).games;
}

function update(matches: (game: RecentGame) => boolean, changes: Partial<RecentGame>): void {
  rememberGames(recentGames().map((game) => (matches(game) ? { ...game, ...changes } : game)));
}

async function finishRenewal(): Promise<void> {
  const [old, next] = [recall<string>(KEEPER_KEY), recall<string>(NEXT_KEY)];
  if (!next) return;
  await request("POST", "api/kept/renew", { authorization: `Keeper ${old}`, body: next });
  update(({ keeper }) => keeper === old, { keeper: next });
  remember(KEEPER_KEY, next);
  forget(NEXT_KEY);
}

async function add(game: RecentGame, keeper: string): Promise<void> {
  const isAdded = await request("POST", `${galleryPath(game)}/keep`, {
    authorization: authorizationFor(game),
    body: keeper,
  }).then(
    () => true,
    (code) =>
      ["not_joined", "no_such_game", "room_damaged"].includes(code) ? false : Promise.reject(code),
  );
  update(({ key }) => key === game.key, { keeper: isAdded ? keeper : "" });
}

/** The server's list has no names, so that none outlasts its owner's removing it. */
async function fetchNames(game: RecentGame): Promise<void> {
  const { seats } = await request<GameRecord>("GET", `${galleryPath(game)}/record?inkRound=0`);
  const names = seats.flatMap((seat) => (seat && !seat.banned ? [seat.name] : []));
  update(({ key }) => key === game.key, { names });
}

async function syncNow(): Promise<void> {
  await finishRenewal();
  const keeper = recall<string>(KEEPER_KEY) ?? makeToken();
  remember(KEEPER_KEY, keeper);
  // Those of a link that this browser had before move to this one.
  for (const game of recentGames())
    if (game.key && game.keeper !== keeper && game.keeper !== "") await add(game, keeper);
  const listed = await gamesOf(keeper);
  const games = recentGames();
  for (const { code, key, finished } of listed) {
    const known = games.find((game) => game.key === key);
    if (!known)
      games.push({ code, key, names: [], dateMs: finished * 1000, keeper, isRestored: true });
    else if (!known.keeper || known.isRestored) Object.assign(known, { keeper, isRestored: true });
  }
  rememberGames(games.sort((a, b) => b.dateMs - a.dateMs));
  const unnamed = games.filter(({ key, names }) => key && names.length === 0);
  await Promise.allSettled(unnamed.slice(0, NAMED_AT_ONCE).map(fetchNames));
}

let queue = Promise.resolve();

function inTurn(before = (): void => {}): Promise<void> {
  const run = (): Promise<void> => {
    before();
    return syncNow();
  };
  queue = queue.then(run, run);
  return queue;
}

/** Makes the link if there is none. Each of these three rejects with an error code. */
export function sync(): Promise<void> {
  return inTurn();
}

/** The old link then leads to nothing. */
export function renew(): Promise<void> {
  return inTurn(() => remember(NEXT_KEY, recall(NEXT_KEY) ?? makeToken()));
}

/** Makes a link that was opened this browser's own. */
export function adopt(keeper: string): Promise<void> {
  return inTurn(() => {
    forget(NEXT_KEY);
    remember(KEEPER_KEY, keeper);
  });
}
