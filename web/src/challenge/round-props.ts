import type { Challenge, ChallengeRound, Table } from "../protocol";
import type { RoundProgress } from "./progress";

export interface RoundProps {
  challenge: Challenge;
  round: ChallengeRound;
  title: string;
  change: (changes: Partial<RoundProgress>) => void;
}

/** All that the holder reads of a table. */
export function asTable({ challenge, round }: RoundProps): Table {
  return { holder: round.holder, settings: { guessInOther: challenge.guessInOther } } as Table;
}
