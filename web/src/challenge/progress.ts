// How far this device has got in a challenge. It is kept, so that a reload neither loses guesses nor
// turns the clock back.
import { useState } from "preact/hooks";
import type { ChallengeResult, ChallengeRival, Guess } from "../protocol";
import { recall, remember } from "../storage";

const KEY = "challenges";
const KEPT_MAX = 20;

export interface Laid extends Guess {
  afterMs: number;
}

export interface RoundProgress {
  /** The seats whose drawings are behind the player, guessed or not. */
  seen: number[];
  laid: Laid[];
  /** Of the drawing on show. */
  watchedMs: number;
  result?: ChallengeResult;
  /** The player has moved on from the result. */
  isDone?: boolean;
}

export interface Progress {
  id: string;
  isBegun: boolean;
  /** By the round's number, once its words have been read. */
  rounds: Record<number, RoundProgress>;
}

function allKept(): Progress[] {
  const stored = recall<Progress[]>(KEY);
  return Array.isArray(stored) ? stored.filter((kept) => kept?.rounds) : [];
}

export function keep(progress: Progress): void {
  const others = allKept().filter(({ id }) => id !== progress.id);
  remember(KEY, [progress, ...others].slice(0, KEPT_MAX));
}

export function useProgress(id: string): [Progress, (change: (old: Progress) => Progress) => void] {
  const [progress, setProgress] = useState<Progress>(
    () => allKept().find((kept) => kept.id === id) ?? { id, isBegun: false, rounds: {} },
  );
  const change = (changed: (old: Progress) => Progress): void =>
    setProgress((old) => {
      const next = changed(old);
      keep(next);
      return next;
    });
  return [progress, change];
}

export interface Totals {
  stars: number;
  right: number;
  drawings: number;
  /** Everyone at the table, over all rounds. */
  rivals: ChallengeRival[];
  /** Each drawing's stars, round by round. */
  byRound: number[][];
}

export function totalsOf({ rounds }: Progress): Totals {
  const results = Object.values(rounds).flatMap(({ result }) => result ?? []);
  const byRound = results.map(({ answers }) => answers.map(({ stars }) => stars));
  const rivals = new Map<string, ChallengeRival>();
  for (const { name, right, possible } of results.flatMap((result) => result.rivals)) {
    const before = rivals.get(name) ?? { right: 0, possible: 0 };
    rivals.set(name, { name, right: before.right + right, possible: before.possible + possible });
  }
  const all = byRound.flat();
  return {
    stars: all.reduce((sum, stars) => sum + stars, 0),
    right: all.filter(Boolean).length,
    drawings: all.length,
    rivals: [...rivals.values()].filter(({ possible }) => possible > 0),
    byRound,
  };
}
