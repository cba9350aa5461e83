import type { JSX } from "preact";
import { t } from "../i18n";
import type { Guess, Secret, Table } from "../protocol";
import { useDrawer } from "../ui/BotMark";
import { Icon } from "../ui/Icon";
import { PlainShape, SeatShape, seatColours } from "../ui/PlayerTag";
import { PENCIL } from "../ui/signs";
import { QUESTION } from "./icons";
import { holderColumn, showsPictures } from "./reading";
import { speakerOf } from "./speech";
import { Term } from "./Term";
import { isAt, LETTERS, NUMBERS, termAt, termsOf } from "./words";
import "./holder.css";

interface Props {
  table: Table;
  secret?: Secret | null;
  secondSecret?: Secret | null;
  chosen?: Secret | null;
  /** Guess cards already laid. Their rows are spent. */
  laid?: Guess[];
  /** Makes the terms buttons. */
  onChoose?: (place: Secret) => void;
  /** A tap speaks a term, where that is wanted. Only before the deal, when no word is a secret. */
  speaking?: boolean;
  /** Words that are pressed, each by itself and without its row. */
  marked?: Secret[];
  /** Goes beside a word. */
  note?: (place: Secret) => JSX.Element | false;
  /** Goes on top of each card, beside its letter. */
  action?: (letter: number) => JSX.Element | false;
}

function isOwnRow({ secret, secondSecret }: Props, number: number): boolean {
  return secret?.number === number || secondSecret?.number === number;
}

function rowState(holder: Props, number: number): string {
  const { laid, chosen } = holder;
  if (laid?.some((guess) => guess.number === number)) return "spent";
  if (chosen?.number === number) return "chosen";
  return isOwnRow(holder, number) ? "own" : "free";
}

/** A tap either speaks or chooses. Where both are on offer, choosing gets a button of its own. */
function Cell({ place, ...holder }: Props & { place: Secret }): JSX.Element {
  const { table, onChoose, secret, chosen } = holder;
  const faces = table.holder ?? [];
  const column = holderColumn(table);
  const row = rowState(holder, place.number);
  const label = `${LETTERS[place.letter]}${place.number} ${termAt(faces, place, column)}`;
  const guess = holder.laid?.find((laid) => isAt(laid, place));
  const drawer = useDrawer(guess?.seat ?? -1);
  const speak = holder.speaking ? speakerOf(table, place, column) : undefined;
  const choosing = onChoose && {
    type: "button" as const,
    disabled: row === "spent",
    "aria-label": label,
    "aria-pressed": holder.marked?.some((mark) => isAt(mark, place)) ?? isAt(chosen, place),
    onClick: () => onChoose(place),
  };
  const speaking = speak && {
    type: "button" as const,
    "data-repeats": true,
    "aria-label": t("terms.speak.term", { term: label }),
    onClick: speak,
  };
  const Tag = speaking || choosing ? "button" : "span";
  // A neighbour takes in a marked picture at a glance, so then only its row is set apart.
  const isMine = (isAt(secret, place) || isAt(holder.secondSecret, place)) && !showsPictures(table);
  return (
    <li
      data-row={row}
      class={guess && "guessed"}
      style={{
        "--place": `${3 * place.number + place.letter - 2}`,
        ...(guess && seatColours(drawer)),
      }}
    >
      <Tag class={isMine ? "term mine" : "term"} {...(speaking ?? choosing)}>
        {guess && <SeatShape seat={guess.seat} />}
        <Term faces={faces} place={place} column={column} fitted />
        {!(speaking && choosing) && holder.note?.(place)}
      </Tag>
      {speaking && choosing && (
        <button class="term-mark" {...choosing} aria-label={t("terms.unknown", { term: label })}>
          <Icon path={QUESTION} />
        </button>
      )}
    </li>
  );
}

/** Among pictures, a used row shows whose it is: the drawer that it was laid on, or one's own pencil. */
function GuessCard({ number, ...holder }: Props & { number: number }): JSX.Element {
  const pile = holder.laid?.find((guess) => guess.number === number)?.seat;
  const drawer = useDrawer(pile ?? -1);
  const isOwn = isOwnRow(holder, number);
  const sign = pile === undefined ? isOwn && <Icon path={PENCIL} /> : <PlainShape seat={pile} />;
  return (
    <li data-row={rowState(holder, number)} style={pile === undefined ? {} : seatColours(drawer)}>
      {(showsPictures(holder.table) && sign) || number}
    </li>
  );
}

/** The three faces side by side, so that a row is a number. It fills the box that it is given. */
export function Holder(props: Props): JSX.Element {
  return (
    <section
      class={showsPictures(props.table) ? "holder pictorial" : "holder"}
      aria-label={t("holder.label")}
    >
      <ol class="holder-numbers" aria-hidden="true">
        {NUMBERS.map((number) => (
          <GuessCard key={number} number={number} {...props} />
        ))}
      </ol>
      {props.table.holder?.map((face, letter) => (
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
              <Cell key={number} place={{ letter, number }} {...props} />
            ))}
          </ol>
        </div>
      ))}
    </section>
  );
}
