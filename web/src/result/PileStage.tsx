// One drawing at one beat of the show. It knows no session and no clock, so any screen can show it.
import type { ComponentChildren, JSX } from "preact";
import { t } from "../i18n";
import type { Pile, Table } from "../protocol";
import { nameOf } from "../table/screen";
import { QUESTION } from "../terms/icons";
import { showsPictures } from "../terms/reading";
import { Speaker } from "../terms/Speaker";
import { Term } from "../terms/Term";
import { wordsAt } from "../terms/words";
import { Icon } from "../ui/Icon";
import { PlayerTag, seatColours } from "../ui/PlayerTag";
import { Sentence } from "../ui/Sentence";
import { Takes } from "./Takes";
import type { PileBeat } from "./timeline";
import { outcome, who } from "./words";

const LONG_TERM = 20;

interface Props {
  table: Table;
  pile: Pile;
}

export function Answer({ table, pile }: Props): JSX.Element {
  const faces = table.holder ?? [];
  const isLong = wordsAt(faces, pile, "both").some((word) => word.length > LONG_TERM);
  return (
    <p class={isLong ? "pile-secret turned long" : "pile-secret turned"}>
      <Term faces={faces} place={pile} />
      <Speaker table={table} place={pile} />
    </p>
  );
}

/** `children` is the drawing, and what lies on it. `aside` appears with the answer. */
export function PileStage({
  table,
  pile,
  beat,
  children,
  aside,
}: Props & { beat: PileBeat; children: ComponentChildren; aside: ComponentChildren }): JSX.Element {
  const answered = beat.kind === "answer";
  const pictorial = showsPictures(table);
  return (
    <section
      class="pile"
      data-pictures={pictorial}
      data-pairs={Boolean(table.headings)}
      style={seatColours(pile.seat)}
    >
      <div class="easel">
        <figure>
          <h2>
            <PlayerTag seat={pile.seat} name={nameOf(table, pile.seat)} />
          </h2>
          {children}
        </figure>
      </div>
      <div class="pile-story" aria-live="polite">
        {answered ? (
          <Answer table={table} pile={pile} />
        ) : (
          <p class="pile-secret long">
            {pictorial && <Icon path={QUESTION} />}
            <span>
              <Sentence text={t("show.drawing", who(table, pile.seat))} />
            </span>
          </p>
        )}
        <Takes
          holder={table.holder ?? []}
          pile={pile}
          nameAt={(seat) => nameOf(table, seat)}
          told={beat.told}
          answered={answered}
        />
        {answered && (
          <div class="narration">
            {aside}
            <p>
              <Sentence text={outcome(table, pile)} />
            </p>
          </div>
        )}
      </div>
    </section>
  );
}
