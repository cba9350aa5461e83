// The gallery's routes. A change is shown only once it is stored.
import { useEffect, useRef, useState } from "preact/hooks";
import { language } from "../i18n";
import { type Copy, refreshed, withHeart } from "./copy";
import {
  authorizationFor,
  forgetGames,
  galleryPath,
  namesIn,
  recentGames,
  rememberGames,
} from "./recent";
import type { GameRecord, Picture } from "./record";

const GONE = ["no_such_game", "no_room", "not_found"];

export interface Game {
  /** Of its gallery. */
  path: string;
  record: GameRecord | null;
  /** The rounds whose drawings have their ink. */
  inked: number[];
  gone: boolean;
  /** The code of the latest failure. */
  error: string | null;
  setError: (code: string | null) => void;
  load: () => Promise<void>;
  /** Fetches what is lacking of these rounds' ink. Resolves with the record, or with null if that fails. */
  loadInk: (rounds: number[]) => Promise<GameRecord | null>;
  /** With all ink, for an export. */
  whole: () => Promise<GameRecord>;
  mark: (how: "heart" | "hide", picture: Picture, on: boolean) => Promise<void>;
  withdraw: (on: boolean) => Promise<void>;
  remove: () => Promise<void>;
  /** Takes the reader's own name and drawings out of it. */
  erase: () => Promise<void>;
}

/**
 * Without a key there is no record. With `sparing`, that of several tables comes with only the
 * first round's ink until `loadInk` asks for more.
 */
export function useGame(code: string, key: string | null, sparing = false): Game {
  const [shown, setShown] = useState<Copy | null>(null);
  const [error, setError] = useState<string | null>(null);
  const queue = useRef(Promise.resolve());
  // What waits in the queue must see what came before it, rendered or not.
  const copy = useRef<Copy | null>(null);
  const isInParts = (): boolean => sparing && (copy.current?.record.settings.tables ?? true);

  async function ask(method: string, route: string): Promise<GameRecord> {
    const authorization = authorizationFor({ code, key });
    const headers: HeadersInit = authorization ? { authorization } : {};
    const response = await fetch(`${galleryPath({ code, key })}/${route}`, { method, headers });
    const body = await response.json();
    if (!response.ok) throw { refusal: body.code };
    return body;
  }

  const fetchRecord = (more = ""): Promise<GameRecord> =>
    ask("GET", `record?language=${language()}${more}`);

  function fail({ refusal = "unreachable" }: { refusal?: string }): void {
    if (GONE.includes(refusal)) forgetGames((game) => game.key === key);
    setError(refusal);
  }

  /** One at a time, so that an older record never replaces a newer one. */
  function inTurn(job: () => Promise<Copy | null>): Promise<void> {
    const run = async (): Promise<void> => {
      copy.current = await job();
      setShown(copy.current);
      setError(null);
    };
    queue.current = queue.current.then(run).catch(fail);
    return queue.current;
  }

  async function fetchCopy(inkRound?: number): Promise<Copy> {
    if (isInParts()) {
      const part = await fetchRecord(inkRound === undefined ? "" : `&inkRound=${inkRound}`);
      if (part.settings.tables) return refreshed(copy.current, part, inkRound);
    }
    return refreshed(null, await fetchRecord());
  }

  const load = (): Promise<void> => inTurn(() => fetchCopy(copy.current ? 0 : 1));

  async function loadInk(rounds: number[]): Promise<GameRecord | null> {
    const lacking = (): number[] => rounds.filter((round) => !copy.current?.inked.includes(round));
    await inTurn(async () => {
      const [first, ...more] = lacking();
      // Each answer repeats all but the ink, so several rounds are cheaper in one.
      return first ? fetchCopy(more.length > 0 ? undefined : first) : copy.current;
    });
    return lacking().length > 0 ? null : (copy.current?.record ?? null);
  }

  function mark(how: "heart" | "hide", picture: Picture, on: boolean): Promise<void> {
    const { round, table } = picture.round;
    return inTurn(async () => {
      await ask("POST", `${how}?round=${round}&table=${table}&seat=${picture.seat}&on=${+on}`);
      // A crowd that fetched its record for every heart would choke its network.
      if (how === "heart" && isInParts() && copy.current)
        return withHeart(copy.current, picture, on);
      return fetchCopy(on ? 0 : round);
    });
  }

  function erase(): Promise<void> {
    return inTurn(async () => {
      await ask("POST", "erase");
      const after = await fetchCopy();
      const names = namesIn(after.record);
      rememberGames(recentGames().map((game) => (game.key === key ? { ...game, names } : game)));
      return after;
    });
  }

  useEffect(() => {
    if (key) void load();
  }, [key, language()]);
  return {
    path: galleryPath({ code, key }),
    record: shown?.record ?? null,
    inked: shown?.inked ?? [],
    gone: GONE.includes(error ?? ""),
    error,
    setError,
    load,
    loadInk,
    whole: async () => (shown && !isInParts() ? shown.record : fetchRecord()),
    mark,
    withdraw: (on) => inTurn(() => ask("POST", `withdraw?on=${+on}`).then(() => fetchCopy(0))),
    erase,
    remove: () => inTurn(() => ask("POST", "delete").then(() => fetchCopy(0))),
  };
}
