// The link to keep. Its key stands for this browser in the finished games that were added to it, and
// the server remembers which those are, so a link that was saved once also leads to later games.
import {
  authorizationFor,
  forgetGames,
  galleryPath,
  KEEPER_KEY,
  namesIn,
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

function recordOf(game: RecentGame): Promise<GameRecord> {
  return request<GameRecord>("GET", `${galleryPath(game)}/record?inkRound=0`);
}

function update(matches: (game: RecentGame) => boolean, changes: Partial<RecentGame>): void {
  rememberGames(recentGames().map((game) => (matches(game) ? { ...game, ...changes } : game)));
}

async function finishRenewal(): Promise<void> {
  const [old, next] = [recall<string>(KEEPER_KEY), recall<string>(NEXT_KEY)];
  if (!next) return;
  await request("POST", "api/kept/renew", { authorization: `Keeper ${old}`, body: next });
  // Games played here are added afresh, since whoever else had the link may have replaced it first.
  update(({ keeper, isRestored }) => keeper === old && isRestored === true, { keeper: next });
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

/** Another device has replaced the link if that has lost a game which still exists. */
async function wasReplaced(keeper: string): Promise<boolean> {
  const added = recentGames().filter((game) => game.keeper === keeper);
  if (added.length === 0 || (await gamesOf(keeper)).length > 0) return false;
  for (const game of added) {
    const exists = await recordOf(game).then(
      () => true,
      (code) => (code === "no_such_game" ? false : Promise.reject(code)),
    );
    if (exists) return true;
    forgetGames(({ key }) => key === game.key);
  }
  return false;
}

/** The server's list has no names, so that none outlasts its owner's removing it. */
async function fetchNames(game: RecentGame): Promise<void> {
  update(({ key }) => key === game.key, { names: namesIn(await recordOf(game)) });
}

async function syncNow(mayMake: boolean): Promise<void> {
  await finishRenewal();
  const current = recall<string>(KEEPER_KEY);
  // Adding to it would bring it back to life.
  if (current && (await wasReplaced(current))) forget(KEEPER_KEY);
  if (!mayMake && !recall(KEEPER_KEY)) return;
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

function inTurn(mayMake: boolean, before = (): void => {}): Promise<void> {
  const run = (): Promise<void> => {
    before();
    return syncNow(mayMake);
  };
  queue = queue.then(run, run);
  return queue;
}

/** Each of these four rejects with an error code. */
export function sync(): Promise<void> {
  return inTurn(false);
}

export function syncOrMake(): Promise<void> {
  return inTurn(true);
}

/** The old link then leads to nothing. */
export function renew(): Promise<void> {
  return inTurn(true, () => remember(NEXT_KEY, recall(NEXT_KEY) ?? makeToken()));
}

/** Makes a link that was opened this browser's own. */
export function adopt(keeper: string): Promise<void> {
  return inTurn(true, () => {
    forget(NEXT_KEY);
    remember(KEEPER_KEY, keeper);
  });
}
