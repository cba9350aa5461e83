import type { JSX } from "preact";
import { t, termsOf } from "../i18n";
import type { Face, Guess, Secret } from "../protocol";
import { SeatShape, seatColours } from "../ui/PlayerTag";
import { Fitted } from "./Fitted";
import "./holder.css";

export const LETTERS = "ABC";
const NUMBERS = [1, 2, 3, 4, 5, 6, 7];

interface Props {
  faces: Face[];
  secret?: Secret | null;
  chosen?: Secret | null;
  /** Guess cards already laid. Their rows are spent. */
  laid?: Guess[];
  /** Makes the terms buttons. */
  onChoose?: (place: Secret) => void;
  /** Words that are pressed, each by itself and without its row. */
  marked?: Secret[];
  /** Goes beside a word. */
  note?: (place: Secret) => JSX.Element | false;
  /** Goes on top of each card, beside its letter. */
  action?: (letter: number) => JSX.Element | false;
}

export function termAt(faces: Face[], { letter, number }: Secret): string {
  const face = faces[letter];
  return (face && termsOf(face)[number - 1]) ?? "";
}

/** The word that was tapped. A guess from an older client has only its number. */
export function guessedTerm(faces: Face[], { letter, number }: Guess): string {
  return letter === undefined ? `${number}` : termAt(faces, { letter, number });
}

export function isAt(
  place: Secret | Guess | null | undefined,
  { letter, number }: Secret,
): boolean {
  return place?.letter === letter && place.number === number;
}

function rowState({ laid, chosen, secret }: Props, number: number): string {
  if (laid?.some((guess) => guess.number === number)) return "spent";
  if (chosen?.number === number) return "chosen";
  return secret?.number === number ? "own" : "free";
}

function Term({ place, ...holder }: Props & { place: Secret }): JSX.Element {
  const { faces, onChoose, secret, chosen } = holder;
  const row = rowState(holder, place.number);
  const term = termAt(faces, place);
  const guess = holder.laid?.find((laid) => isAt(laid, place));
  const Cell = onChoose ? "button" : "span";
  const choosing = onChoose && {
    type: "button" as const,
    disabled: row === "spent",
    "aria-label": `${LETTERS[place.letter]}${place.number} ${term}`,
    "aria-pressed": holder.marked?.some((mark) => isAt(mark, place)) ?? isAt(chosen, place),
    onClick: () => onChoose(place),
  };
  return (
    <li
      data-row={row}
      class={guess && "guessed"}
      style={{
        "--place": `${3 * place.number + place.letter - 2}`,
        ...(guess && seatColours(guess.seat)),
      }}
    >
      <Cell class={isAt(secret, place) ? "term mine" : "term"} {...choosing}>
        {guess && <SeatShape seat={guess.seat} />}
        <Fitted text={term} />
        {holder.note?.(place)}
      </Cell>
    </li>
  );
}

function GuessCard({ number, ...holder }: Props & { number: number }): JSX.Element {
  const pile = holder.laid?.find((guess) => guess.number === number)?.seat;
  return (
    <li data-row={rowState(holder, number)} style={pile === undefined ? {} : seatColours(pile)}>
      {number}
    </li>
  );
}

/** The three faces side by side, so that a row is a number. It fills the box that it is given. */
export function Holder(props: Props): JSX.Element {
  return (
    <section class="holder" aria-label={t("holder.label")}>
      <ol class="holder-numbers" aria-hidden="true">
        {NUMBERS.map((number) => (
          <GuessCard key={number} number={number} {...props} />
        ))}
      </ol>
      {props.faces.map((face, letter) => (
        <div key={letter} class="face" style={{ "--level": `var(--level-${face.level})` }}>
          <header>
            <b>{LETTERS[letter]}</b>
            {props.action?.(letter)}
          </header>
          <ol
            key={`${termsOf(face)}`}
            aria-label={t("holder.card", { letter: LETTERS.charAt(letter) })}
          >
            {NUMBERS.map((number) => (
              <Term key={number} place={{ letter, number }} {...props} />
            ))}
          </ol>
        </div>
      ))}
    </section>
  );
}
