import type { JSX } from "preact";
import { Portrait } from "../avatar/Portrait";
import { signed, t } from "../i18n";
import type { Pile, View } from "../protocol";
import { Icon } from "../ui/Icon";
import { Sentence } from "../ui/Sentence";
import { EYE, PENCIL } from "../ui/signs";
import { Stars } from "./Stars";
import { guessedBy, recognisers, who } from "./words";

/** R23's sum: each star with the face that it is shared with. */
export function GentleReasons({ view, pile }: { view: View; pile: Pile }): JSX.Element {
  const { table, you } = view;
  const whose = pile.seat === you.seat ? "you" : "they";
  const lines = [
    { kind: "guessed", sign: EYE, seats: guessedBy(table, pile.seat), stars: pile.won },
    { kind: "drew", sign: PENCIL, seats: recognisers(pile), stars: pile.earned ?? 0 },
  ] as const;
  return (
    <ul class="reasons gentle">
      {lines.map(({ kind, sign, seats, stars }) => (
        <li key={kind}>
          <Icon path={sign} />
          <div>
            <Sentence text={t(`gentle.${whose}.${kind}`, who(table, pile.seat))} />
            <span class="star-faces" aria-hidden="true">
              {seats.map((seat) => (
                <span key={seat} class="star-face">
                  <Portrait seat={seat} />
                  <Stars count={1} />
                </span>
              ))}
            </span>
          </div>{" "}
          <b data-sign={Math.sign(stars)}>{signed(stars)}</b>
        </li>
      ))}
    </ul>
  );
}
