import type { JSX } from "preact";
import { t } from "../i18n";
import type { Result, Vote } from "../protocol";
import type { ScreenProps } from "../table/screen";
import { SeatShape } from "../ui/PlayerTag";
import { who } from "./words";

const AGREE = { claim: "agreeWrongTerm", foul: "agreeFoul" } as const;

interface Props extends ScreenProps {
  kind: keyof typeof AGREE;
  seat: number;
  vote: Vote;
}

function OpenVote({ session, view, kind, seat, vote }: Props): JSX.Element {
  const type = AGREE[kind];
  return (
    <div class="vote">
      <p>
        <b>{t(`vote.${kind}`, who(view.table, seat))}</b>
        <small>
          {vote.agreed.map((voter) => (
            <SeatShape key={voter} seat={voter} />
          ))}
          {t(`vote.${kind}.count`, { count: vote.agreed.length, needed: vote.needed })}
        </small>
      </p>
      {view.you.targets[type].includes(seat) && (
        <button type="button" class="button" onClick={() => session.send({ type, seat })}>
          {t(seat === view.you.seat ? "vote.accept" : "vote.agree")}
        </button>
      )}
    </div>
  );
}

/** Wrong-term declarations (R14) and foul calls (R16) that still need support. */
export function Votes({ result, ...screen }: ScreenProps & { result: Result }): JSX.Element {
  const open = result.piles.filter((pile) => !pile.claim?.stands && !pile.foul?.stands);
  return (
    <div class="votes" aria-live="polite">
      {open.flatMap((pile) =>
        (["claim", "foul"] as const).map((kind) => {
          const vote = pile[kind];
          return (
            vote && (
              <OpenVote
                key={kind + pile.seat}
                {...screen}
                kind={kind}
                seat={pile.seat}
                vote={vote}
              />
            )
          );
        }),
      )}
    </div>
  );
}
