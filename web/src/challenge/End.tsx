// How the player did against the table, and a line to pass on.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../i18n";
import { Languages } from "../language/Languages";
import { BotCredit } from "../learn/BotCredit";
import type { Challenge, ChallengeRival } from "../protocol";
import { ReportButton } from "../report/ReportButton";
import { SiteLinks } from "../site/SiteLinks";
import { rescueFocus } from "../ui/focus";
import { Sheep } from "../ui/Sheep";
import { starsInWords } from "../ui/Token";
import { challengeAddress, challengePath } from "./api";
import { PassOn } from "./PassOn";
import { type Progress, type Totals, totalsOf } from "./progress";

const RIVALS_SHOWN = 6;
/** By a drawing's stars. They give no answer away. */
const SQUARES = ["⬜", "🟧", "🟨", "🟩"];

function shareOf({ right, possible }: ChallengeRival): number {
  return right / possible;
}

/** Nobody at the table guessed their own drawings, so shares are compared and not counts. */
function headline(you: ChallengeRival, { rivals }: Totals): string {
  const right = rivals.reduce((sum, rival) => sum + rival.right, 0);
  const possible = rivals.reduce((sum, rival) => sum + rival.possible, 0);
  const lead = you.right * possible - right * you.possible;
  return t(lead > 0 ? "challenge.better" : lead < 0 ? "challenge.worse" : "challenge.level");
}

export function End({
  challenge,
  progress,
}: {
  challenge: Challenge;
  progress: Progress;
}): JSX.Element {
  useLayoutEffect(() => rescueFocus(), []);
  const totals = totalsOf(progress);
  const you = { name: t("play.you"), right: totals.right, possible: totals.drawings };
  const best = totals.rivals.sort((a, b) => shareOf(b) - shareOf(a)).slice(0, RIVALS_SHOWN);
  const ranking = [you, ...best].sort((a, b) => shareOf(b) - shareOf(a));
  const squares = totals.byRound.map((round) => round.map((stars) => SQUARES[stars]).join(""));
  const line = t("challenge.line", {
    right: you.right,
    all: you.possible,
    stars: starsInWords(totals.stars),
  });
  return (
    <main class="screen challenge-end">
      <div class="corner">
        <Languages />
      </div>
      <header>
        <Sheep />
        <h1>{headline(you, totals)}</h1>
        <p>
          {t("challenge.count", { right: you.right, all: you.possible })} ·{" "}
          <b>{starsInWords(totals.stars)}</b>
        </p>
      </header>
      <ol class="panel challenge-ranking" aria-label={t("challenge.ranking")}>
        {ranking.map((rival, at) => (
          <li
            key={at}
            class={rival === you ? "own" : undefined}
            style={{ "--share": `${100 * shareOf(rival)}%` }}
          >
            <bdi>{rival.name}</bdi>{" "}
            <span>{t("challenge.of", { right: rival.right, all: rival.possible })}</span>
          </li>
        ))}
      </ol>
      <div class="stack">
        <PassOn
          text={`${line}\n${squares.join(" ")}\n${challengeAddress(progress.id)}`}
          label={t("challenge.shareResult")}
        />
        <a class="button primary big" href=".">
          {t("challenge.own")}
        </a>
        {challenge.rounds.some(({ drawings }) => drawings.some(({ bot }) => bot)) && <BotCredit />}
        <div>
          <ReportButton
            path={challengePath(progress.id)}
            names={challenge.rounds.flatMap(({ drawings }) => drawings.map(({ name }) => name))}
          />
          <SiteLinks />
        </div>
      </div>
    </main>
  );
}
