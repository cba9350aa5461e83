// One pile at one beat of the show. It knows no session and no clock, so any screen can show it.
import type { ComponentChildren, JSX } from "preact";
import type { Pile, RevealedGuess, Table } from "../protocol";
import { nameOf } from "../table/screen";
import { CHECK, Icon } from "../ui/Icon";
import { PlayerTag, seatColours } from "../ui/PlayerTag";
import { Sentence } from "../ui/Sentence";
import { Token } from "../ui/Token";
import { GuessCards } from "./GuessCards";
import type { PileBeat } from "./timeline";
import { caption, LETTERS, signed, termAt } from "./words";

const LONG_TERM = 20;

interface Props {
  table: Table;
  pile: Pile;
  beat: PileBeat;
}

/** A term behind its place in the holder. */
export function PlacedTerm({
  table,
  letter,
  number,
}: {
  table: Table;
  letter: number;
  number: number;
}): JSX.Element {
  const term = termAt(table, letter, number);
  return (
    <>
      <b class="place" style={{ background: `var(--level-${table.holder?.[letter]?.level})` }}>
        {LETTERS[letter]}
        {number}
      </b>
      <span class={term.length > LONG_TERM ? "placed-term long" : "placed-term"}>{term}</span>
    </>
  );
}

function OwnTokens({ pile, beat }: Omit<Props, "table">): JSX.Element {
  const paying = pile.guesses.filter((guess) => guess.verdict === "right");
  const turned = pile.guesses.slice(0, beat.turned);
  return (
    <ul class="own-tokens">
      {paying.map((guess) => (
        <li
          key={guess.seat}
          class={guess === turned.at(-1) ? "paid just-paid" : turned.includes(guess) ? "paid" : ""}
        >
          <Token stars={guess.stars} seat={pile.seat} />
        </li>
      ))}
      {pile.kept.map((stars, index) => (
        <li key={`kept${index}`}>
          <Token stars={stars} seat={pile.seat} />
          {beat.kind === "leftovers" && <b>{signed(-stars)}</b>}
        </li>
      ))}
    </ul>
  );
}

/** Only the number counts (R7), so a guess card stands for three terms. */
function Meanings({
  table,
  pile,
  guess,
}: Omit<Props, "beat"> & { guess: RevealedGuess }): JSX.Element {
  return (
    <ul class="meanings" style={seatColours(guess.seat)}>
      {[0, 1, 2].map((letter) => {
        const hit = guess.verdict === "right" && letter === pile.letter;
        return (
          <li key={letter} class={hit ? "hit" : ""}>
            <PlacedTerm table={table} letter={letter} number={guess.number} />
            {hit && <Icon path={CHECK} />}
          </li>
        );
      })}
    </ul>
  );
}

/** `children` is the drawing. `aside` appears once the secret is out. */
export function PileStage({
  table,
  pile,
  beat,
  children,
  aside,
}: Props & { children: ComponentChildren; aside: ComponentChildren }): JSX.Element {
  const guess = beat.kind === "guess" ? pile.guesses[beat.turned - 1] : undefined;
  return (
    <section class="pile" style={seatColours(pile.seat)}>
      <div class="easel">
        <figure>
          <h2>
            <PlayerTag seat={pile.seat} name={nameOf(table, pile.seat)} />
          </h2>
          {children}
          <OwnTokens pile={pile} beat={beat} />
        </figure>
      </div>
      <div class="pile-story">
        {beat.kind === "drawing" ? (
          <p class="pile-secret">?</p>
        ) : (
          <p class="pile-secret turned">
            <PlacedTerm table={table} letter={pile.letter} number={pile.number} />
          </p>
        )}
        <GuessCards table={table} pile={pile} turned={beat.turned} current={guess} />
        <div class="narration">
          {guess && <Meanings key={guess.seat} table={table} pile={pile} guess={guess} />}
          {!guess && beat.kind !== "drawing" && aside}
          <p role="status" class={guess?.verdict ?? "aside"}>
            <Sentence text={caption(table, pile, beat)} />
          </p>
        </div>
      </div>
    </section>
  );
}
