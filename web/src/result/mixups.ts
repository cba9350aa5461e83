// What people took a drawing for. Only numbers decide, so scoring a round again changes none of it.
import type { Pile, RevealedGuess } from "../protocol";

/** Those who took a drawing for one other term. `letter` is missing if they gave only a number. */
export interface MixUp {
  letter?: number | undefined;
  number: number;
  seats: number[];
}

/** The mix-up that most people share comes last, as the best joke. */
export function mixUpsOf(pile: Pile): MixUp[] {
  const mixUps: MixUp[] = [];
  for (const { seat, letter, number } of pile.guesses) {
    if (number === pile.number) continue;
    const same = mixUps.find((other) => other.letter === letter && other.number === number);
    if (same) same.seats.push(seat);
    else mixUps.push({ letter, number, seats: [seat] });
  }
  return mixUps.sort((a, b) => a.seats.length - b.seats.length);
}

/** Earliest first. */
export function hitsOn(pile: Pile): RevealedGuess[] {
  return pile.guesses.filter(({ number }) => number === pile.number);
}

/** The right number, for another card's term (R7). */
export function isLucky(pile: Pile, { letter, verdict }: RevealedGuess): boolean {
  return verdict === "right" && letter !== undefined && letter !== pile.letter;
}
