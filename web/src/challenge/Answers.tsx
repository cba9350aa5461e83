// What a round's drawings were, and what the player and the table made of them.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { isolate, t } from "../i18n";
import { Drawing } from "../ink/Drawing";
import type { ChallengeAnswer, ChallengeDrawing, ChallengeResult } from "../protocol";
import { ReportButton } from "../report/ReportButton";
import { SiteLinks } from "../site/SiteLinks";
import { holderColumn } from "../terms/reading";
import { Term } from "../terms/Term";
import { guessedTerm } from "../terms/words";
import { PlayerTag } from "../ui/PlayerTag";
import { challengePath } from "./api";
import { sheetOf } from "./Guessing";
import type { Laid } from "./progress";
import { asTable, type RoundProps } from "./round-props";
import { Stars } from "./Stars";

interface Props extends RoundProps {
  id: string;
  laid: Laid[];
  result: ChallengeResult;
}

function verdict(props: Props, answer: ChallengeAnswer): string {
  const guess = props.laid.find(({ seat }) => seat === answer.seat);
  if (!guess) return t("challenge.passed");
  const term = isolate(guessedTerm(props.round.holder, guess, holderColumn(asTable(props))));
  if (!answer.stars) return t("challenge.wrong", { term });
  return guess.letter === answer.letter ? t("challenge.right") : t("challenge.lucky", { term });
}

function Answer(
  props: Props & { answer: ChallengeAnswer; drawing: ChallengeDrawing },
): JSX.Element {
  const { answer, drawing, round, challenge } = props;
  const { seat, name } = drawing;
  const sheet = useMemo(() => sheetOf(drawing), [drawing.ink]);
  return (
    <li class="panel" data-right={answer.stars > 0}>
      <div>
        <Drawing sheet={sheet} seat={seat} label={t("play.drawingOf", { name: isolate(name) })} />
      </div>
      <div>
        <h2>
          <Term faces={round.holder} place={answer} />
        </h2>
        <PlayerTag seat={seat} name={name} />
        <p>{verdict(props, answer)}</p>
        <Stars count={answer.stars} of={challenge.starsMax} />
        {answer.tableGuesses > 0 && (
          <small class="hint">
            {t("challenge.table", { right: answer.tableRight, all: answer.tableGuesses })}
          </small>
        )}
      </div>
    </li>
  );
}

export function Answers(props: Props): JSX.Element {
  const { challenge, round, result, change } = props;
  const right = result.answers.filter(({ stars }) => stars).length;
  return (
    <main class="screen framed">
      <header>
        <h1>{t("challenge.count", { right, all: result.answers.length })}</h1>
        <small class="hint">{props.title}</small>
      </header>
      <div class="scroller">
        <ul class="challenge-answers">
          {result.answers.flatMap((answer) =>
            round.drawings
              .filter(({ seat }) => seat === answer.seat)
              .map((drawing) => <Answer key={answer.seat} {...props} {...{ answer, drawing }} />),
          )}
        </ul>
        <div>
          <ReportButton
            path={challengePath(props.id)}
            names={round.drawings.map(({ name }) => name)}
            round={round.round}
          />
          <SiteLinks />
        </div>
      </div>
      <footer class="stack">
        <button type="button" class="button primary big" onClick={() => change({ isDone: true })}>
          {t(round === challenge.rounds.at(-1) ? "challenge.finish" : "challenge.next")}
        </button>
      </footer>
    </main>
  );
}
