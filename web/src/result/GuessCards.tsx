import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n";
import type { Pile, RevealedGuess, Table } from "../protocol";
import { nameOf } from "../table/screen";
import { BotMark } from "../ui/BotMark";
import { CROSS, Icon } from "../ui/Icon";
import { SeatShape, seatColours } from "../ui/PlayerTag";
import { Token } from "../ui/Token";

const RETURN_ARROW = "M9 5L4 10l5 5M4 10h11a4.5 4.5 0 010 9h-3";
const FLIGHT: KeyframeAnimationOptions = {
  duration: 700,
  delay: 350,
  easing: "ease-in-out",
  fill: "backwards",
};

/** A token that flies in from the gap that it has just left among the drawer's own. */
function WonToken({ stars, seat }: { stars: number; seat: number }): JSX.Element {
  const ref = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const token = ref.current;
    const gap = token?.closest(".pile")?.querySelector(".just-paid");
    if (!token || !gap || matchMedia("(prefers-reduced-motion)").matches) return;
    const from = gap.getBoundingClientRect();
    const to = token.getBoundingClientRect();
    const start = `translate(${from.x - to.x}px, ${from.y - to.y}px)`;
    token.animate({ transform: [start, "none"] }, FLIGHT);
  }, []);
  return (
    <span ref={ref} class="verdict">
      <Token stars={stars} seat={seat} />
    </span>
  );
}

function Verdict({ guess, drawer }: { guess: RevealedGuess; drawer: number }): JSX.Element {
  if (guess.verdict === "right") return <WonToken stars={guess.stars} seat={drawer} />;
  return (
    <span class={`verdict ${guess.verdict}`} role="img" aria-label={t(`verdict.${guess.verdict}`)}>
      <Icon path={guess.verdict === "wrong" ? CROSS : RETURN_ARROW} />
    </span>
  );
}

interface Props {
  table: Table;
  pile: Pile;
  turned: number;
  current?: RevealedGuess;
}

/** A pile's guess cards, earliest first; the first `turned` lie face up. */
export function GuessCards({ table, pile, turned, current }: Props): JSX.Element {
  return (
    <ol class="guess-cards">
      {pile.guesses.map((guess, index) => (
        <li
          key={guess.seat}
          class={guess === current ? "current" : ""}
          style={seatColours(guess.seat)}
        >
          <div>
            <b class={index < turned ? "guess-card turned" : "guess-card"}>
              <SeatShape seat={guess.seat} />
              {index < turned && guess.number}
            </b>
            {index < turned && <Verdict guess={guess} drawer={pile.seat} />}
          </div>
          <bdi class="name">
            <BotMark seat={guess.seat} name={nameOf(table, guess.seat)} />
            {nameOf(table, guess.seat)}
          </bdi>
        </li>
      ))}
    </ol>
  );
}
