// This page's copy of a record. That of several tables is large, so its ink comes round by round.
import type { GameRecord, KeptPile, Round } from "../protocol";
import type { Picture } from "./record";

export interface Copy {
  record: GameRecord;
  /** The rounds whose drawings have their ink. */
  inked: number[];
}

export function roundNumbers({ rounds }: GameRecord): number[] {
  return [...new Set(rounds.map(({ round }) => round))];
}

function withPiles(
  record: GameRecord,
  change: (pile: KeptPile, round: Round, at: number) => KeptPile,
): GameRecord {
  const rounds = record.rounds.map((round, at) => ({
    ...round,
    piles: round.piles.map((pile) => change(pile, round, at)),
  }));
  return { ...record, rounds };
}

/** A fresh record with the ink of `inkRound`, or else all of it, and what ink the old copy had. */
export function refreshed(old: Copy | null, fresh: GameRecord, inkRound?: number): Copy {
  if (inkRound === undefined) return { record: fresh, inked: roundNumbers(fresh) };
  const inked = new Set(old?.inked).add(inkRound);
  const record = withPiles(fresh, (pile, { round }, at) => {
    if (round === inkRound || pile.hidden) return pile;
    const before = old?.record.rounds[at]?.piles.find(({ seat }) => seat === pile.seat);
    // A drawing that is no longer hidden came without ink.
    if (before?.hidden) inked.delete(round);
    return { ...pile, ink: before?.ink ?? "" };
  });
  return { record, inked: [...inked] };
}

export function withHeart(copy: Copy, picture: Picture, on: boolean): Copy {
  const record = withPiles(copy.record, (pile, { round, table }) =>
    round === picture.round.round &&
    table === picture.round.table &&
    pile.seat === picture.seat &&
    pile.hearted !== on
      ? { ...pile, hearted: on, hearts: pile.hearts + (on ? 1 : -1) }
      : pile,
  );
  return { ...copy, record };
}
