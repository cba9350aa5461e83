// The gallery's routes. Every change is followed by a fresh record, so the page shows what is stored.
import { useEffect, useRef, useState } from "preact/hooks";
import { recall } from "../storage";
import { forgetGames, galleryPath } from "./recent";
import type { GameRecord, Picture } from "./record";

const GONE = ["no_such_game", "no_room", "not_found"];

export interface Game {
  record: GameRecord | null;
  gone: boolean;
  /** The code of the latest failure. */
  error: string | null;
  setError: (code: string | null) => void;
  load: () => Promise<void>;
  mark: (how: "heart" | "hide", picture: Picture, on: boolean) => Promise<void>;
  remove: () => Promise<void>;
}

/** Without a key there is no record. */
export function useGame(code: string, key: string | null): Game {
  const [record, setRecord] = useState<GameRecord | null>(null);
  const [error, setError] = useState<string | null>(null);
  const queue = useRef(Promise.resolve());

  async function ask(method: string, route: string): Promise<GameRecord> {
    // Looking at a gallery must not give this device an identity in its room.
    const token = recall<string>(`token.${code}`);
    const headers: HeadersInit = token ? { Authorization: `Bearer ${token}` } : {};
    const response = await fetch(`${galleryPath({ code, key })}/${route}`, { method, headers });
    const body = await response.json();
    if (!response.ok) throw { refusal: body.code };
    return body;
  }

  function fail({ refusal = "unreachable" }: { refusal?: string }): void {
    if (GONE.includes(refusal)) forgetGames((game) => game.key === key);
    setError(refusal);
  }

  /** One at a time, so that an older record never replaces a newer one. */
  function load(change?: string): Promise<void> {
    const run = async (): Promise<void> => {
      if (change) await ask("POST", change);
      setRecord(await ask("GET", "record"));
      setError(null);
    };
    queue.current = queue.current.then(run).catch(fail);
    return queue.current;
  }

  useEffect(() => void (key && load()), [key]);
  return {
    record,
    gone: GONE.includes(error ?? ""),
    error,
    setError,
    load: () => load(),
    mark: (how, { round, seat }, on) => load(`${how}?round=${round.round}&seat=${seat}&on=${+on}`),
    remove: () => load("delete"),
  };
}
