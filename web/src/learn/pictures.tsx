// The how-to follows one small round: a cat, a rabbit and a mouse, told apart by their ears.

import type { JSX } from "preact";
import { t } from "../i18n";
import { Icon } from "../ui/Icon";
import { SeatShape, seatColours } from "../ui/PlayerTag";
import { Sheep } from "../ui/Sheep";
import { EYE, FLAG, PENCIL } from "../ui/signs";
import { Token } from "../ui/Token";

const ANIMALS = ["cat", "rabbit", "mouse"] as const;
type Animal = (typeof ANIMALS)[number];

const WHISKERS = ["M33 72L9 67M33 78l-22 6", "M67 72l24-6M67 78l23 5"];
const EYES = ["M40 61v4", "M60 61v4"];
const STROKES: Record<Animal, string[]> = {
  cat: [
    "M24 54L21 20l21 19q8-3 17 0l20-20-2 35c12 44-66 46-53 0",
    "M46 71h8l-4 5zM41 80q6 4 9-4 3 8 9 4",
  ],
  rabbit: [
    "M38 46C18 0 47-8 47 43h7C56-6 86 2 63 46c28 15 18 47-13 47S12 60 38 46",
    "M47 71h6M41 77q9 4 18 0M46 80v7h8v-7",
  ],
  mouse: [
    "M29 54C-4 52 8 10 34 24q9 6 8 17 8-3 16 0C57 10 98 14 91 41q-4 13-20 13 2 18-21 36-23-17-21-36",
    "M50 84a3 3 0 100 6 3 3 0 000-6",
  ],
};

function Doodle({ animal }: { animal: Animal }): JSX.Element {
  return (
    <svg
      class="doodle"
      viewBox="0 0 100 100"
      style={seatColours(ANIMALS.indexOf(animal))}
      aria-hidden="true"
    >
      {[...STROKES[animal], ...EYES, ...WHISKERS].map((path, index) => (
        <path key={path} d={path} pathLength={1} style={{ animationDelay: `${index * 150}ms` }} />
      ))}
    </svg>
  );
}

function Terms(): JSX.Element {
  return (
    <ol class="howto-terms">
      {ANIMALS.map((animal, index) => (
        <li key={animal}>
          <b>{index + 1}</b> {t(`howto.${animal}`)}
        </li>
      ))}
      <li>…</li>
    </ol>
  );
}

function Reward({ stars, seat }: { stars: number; seat: number }): JSX.Element {
  return (
    <figure>
      <Token stars={stars} seat={1} />
      <span class="howto-place">
        <SeatShape seat={seat} /> {4 - stars}.
      </span>
    </figure>
  );
}

function Star({ sign, seat }: { sign: string; seat: number }): JSX.Element {
  return (
    <figure>
      <span class="howto-sign">
        <Icon path={sign} />
      </span>
      <span class="howto-place">
        <SeatShape seat={seat} /> +1★
      </span>
    </figure>
  );
}

export const PICTURES = {
  "howto.secret": (): JSX.Element => (
    <>
      <Sheep />
      <Terms />
    </>
  ),
  "howto.draw": (): JSX.Element[] =>
    ANIMALS.map((animal) => (
      <figure key={animal}>
        <Doodle animal={animal} />
        {t(`howto.${animal}`)}
      </figure>
    )),
  "howto.guess": (): JSX.Element => (
    <>
      <Doodle animal="mouse" />
      <b class="howto-guess">3</b>
      <Terms />
    </>
  ),
  "howto.stars": (): JSX.Element => (
    <>
      <Doodle animal="rabbit" />
      <Reward stars={3} seat={0} />
      <Reward stars={2} seat={2} />
      <Reward stars={1} seat={4} />
    </>
  ),
  "howto.finish": (): JSX.Element => (
    <>
      <figure>
        <Sheep mood="crowned" />
        <span class="howto-plus">
          + <Token stars={2} />
        </span>
      </figure>
      <figure>
        <Sheep mood="sheepish" />
        <span class="howto-minus">
          − <Token stars={2} />
        </span>
      </figure>
    </>
  ),
  "duet.howto.secret": (): JSX.Element => (
    <>
      <Doodle animal="cat" />
      <Doodle animal="rabbit" />
    </>
  ),
  "duet.howto.guess": (): JSX.Element => (
    <>
      <Doodle animal="mouse" />
      <b class="howto-guess">3</b>
      <Terms />
    </>
  ),
  "duet.howto.stars": (): JSX.Element => (
    <>
      <Doodle animal="rabbit" />
      <Star sign={PENCIL} seat={1} />
      <Star sign={EYE} seat={0} />
    </>
  ),
  "duet.howto.rank": (): JSX.Element => (
    <>
      <Sheep mood="crowned" />
      <Sheep mood="crowned" />
    </>
  ),
  "gentle.howto.stars": (): JSX.Element => (
    <>
      <Doodle animal="rabbit" />
      <Star sign={PENCIL} seat={1} />
      <Star sign={EYE} seat={0} />
    </>
  ),
  "gentle.howto.finish": (): JSX.Element => (
    <>
      <Doodle animal="cat" />
      <span class="howto-sign">
        <Icon path={FLAG} />
      </span>
    </>
  ),
};
