// What everyone took a drawing for. The show, its second look and the gallery all use it.
import type { JSX } from "preact";
import { type Key, t } from "../i18n";
import type { Face, Pile, RevealedGuess } from "../protocol";
import { Term } from "../terms/Term";
import { termAt } from "../terms/words";
import { CHECK, Icon } from "../ui/Icon";
import { PlayerTag, seatColours } from "../ui/PlayerTag";
import { starsInWords } from "../ui/Token";
import { hitsOn, isLucky, type MixUp, mixUpsOf } from "./mixups";

interface Props {
  holder: Face[];
  pile: Pile;
  nameAt: (seat: number) => string;
}

const LONG_TERM = 22;

/** A guess without a term stands for all three that have its number (R7). */
export function guessInWords(holder: Face[], guess: Pick<MixUp, "letter" | "number">): string {
  const letters = guess.letter === undefined ? [0, 1, 2] : [guess.letter];
  return letters.map((letter) => termAt(holder, { letter, number: guess.number })).join(" / ");
}

function Guessed(props: {
  holder: Face[];
  guess: Pick<MixUp, "letter" | "number">;
  phrase: Key;
}): JSX.Element {
  const {
    holder,
    guess: { letter, number },
  } = props;
  const phrase = (term: string): string => t(props.phrase, { term });
  if (letter === undefined) return <>{phrase(guessInWords(holder, props.guess))}</>;
  return <Term faces={holder} place={{ letter, number }} phrase={phrase} />;
}

function Bubble({
  holder,
  mixUp,
  nameAt,
  isNew,
}: Omit<Props, "pile"> & { mixUp: MixUp; isNew: boolean }): JSX.Element {
  const words = guessInWords(holder, mixUp);
  return (
    <li class={isNew ? "mix-up new" : "mix-up"} style={seatColours(mixUp.seats[0] ?? 0)}>
      <span class="mix-up-who" data-count={mixUp.seats.length}>
        {mixUp.seats.map((seat) => (
          <PlayerTag key={seat} seat={seat} name={nameAt(seat)} />
        ))}
      </span>
      <q class={words.length > LONG_TERM ? "long" : ""}>
        <Guessed holder={holder} guess={mixUp} phrase="show.mixUp" />
      </q>
    </li>
  );
}

function Hit({
  holder,
  pile,
  nameAt,
  guess,
  order,
}: Props & { guess: RevealedGuess; order: number }): JSX.Element {
  const lucky = isLucky(pile, guess);
  return (
    <li class={lucky ? "hit lucky" : "hit"} style={{ "--order": `${order}` }}>
      <PlayerTag seat={guess.seat} name={nameAt(guess.seat)} />
      {guess.verdict === "right" ? (
        <b role="img" aria-label={t("show.hit", { stars: starsInWords(guess.stars) })}>
          +{guess.stars}★
        </b>
      ) : (
        <Icon path={CHECK} />
      )}
      {lucky && (
        <small>
          <Guessed holder={holder} guess={guess} phrase="show.lucky" />
        </small>
      )}
    </li>
  );
}

/** While the show runs, `told` mix-ups are out, and the right guesses only once it is `answered`. */
export function Takes({
  told,
  answered = true,
  ...props
}: Props & { told?: number; answered?: boolean }): JSX.Element {
  const mixUps = mixUpsOf(props.pile).slice(0, told);
  const hits = answered ? hitsOn(props.pile) : [];
  return (
    <div class="takes">
      {hits.length > 0 && (
        <ol class="hits" aria-label={t("show.hits")}>
          {hits.map((guess, order) => (
            <Hit key={guess.seat} {...props} guess={guess} order={order} />
          ))}
        </ol>
      )}
      {mixUps.length > 0 && (
        <ul class="mix-ups" aria-label={t("show.mixUps")}>
          {mixUps.map((mixUp, index) => (
            <Bubble
              key={mixUp.seats[0]}
              {...props}
              mixUp={mixUp}
              isNew={!answered && index === mixUps.length - 1}
            />
          ))}
        </ul>
      )}
    </div>
  );
}
