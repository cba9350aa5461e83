import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { Hint } from "../learn/Hint";
import type { Result } from "../protocol";
import { MenuButton } from "../table/MenuButton";
import { ReadyBar } from "../table/ReadyBar";
import type { ScreenProps } from "../table/screen";
import { EndGame, hasTooFew } from "../table/TooFew";
import { Talk } from "../talk/Talk";
import { Leaderboard, OwnPoints } from "./Audience";
import { ScoreSheet } from "./ScoreSheet";
import { Show } from "./Show";
import { Sum } from "./Sum";
import { useBeat } from "./useBeat";
import { LastCall, Votes, votesFor } from "./Votes";
import "./show.css";
import "./result.css";

type Props = ScreenProps & { result: Result };

/** The way to the next round, which the audience only waits for. */
function Onward(screen: ScreenProps): JSX.Element {
  const { table, you } = screen.view;
  const [asking, setAsking] = useState(false);
  const undecided = votesFor(screen.view).length > 0;
  if (asking && !undecided) setAsking(false);
  const isLast = table.round === table.settings.levels.length;
  if (hasTooFew(table) && !isLast) {
    return (
      <div class="prompt">
        <p role="status">{t("few.help")}</p>
        <EndGame {...screen} />
      </div>
    );
  }
  if (you.seat === null) return <OwnPoints view={screen.view} />;
  return (
    <>
      <ReadyBar
        {...screen}
        label={t(isLast ? "result.toWinner" : "result.next")}
        onReady={undecided ? () => setAsking(true) : undefined}
      />
      {asking && <LastCall {...screen} onClose={() => setAsking(false)} />}
    </>
  );
}

function Summary({ result, ...screen }: Props): JSX.Element {
  const { table, you } = screen.view;
  return (
    <main class="screen framed">
      <header>
        <h1>{t("result.title", { round: table.round })}</h1>
        <MenuButton />
      </header>
      <div class="scroller">
        <div class="summary">
          <Votes {...screen} />
          <div class="summary-notes">
            {result.blackSheep !== null && <Hint id="blackSheep" />}
            {you.seat !== null && (
              <p class="hint">{t(table.settings.paper ? "paper.help" : "result.help")}</p>
            )}
          </div>
          <ul class="sums">
            {result.piles.map((pile) => (
              <Sum key={pile.seat} {...screen} pile={pile} />
            ))}
          </ul>
          <div class="stack">
            <ScoreSheet view={screen.view} />
            <Leaderboard view={screen.view} />
          </div>
        </div>
      </div>
      <footer class="result-footer">
        <Talk {...screen} />
        <Onward {...screen} />
      </footer>
    </main>
  );
}

function RunningShow(props: Props & { onOver: () => void }): JSX.Element | null {
  const beat = useBeat(props.session, props.result);
  useLayoutEffect(() => {
    if (!beat) props.onOver();
  });
  return beat && <Show {...props} beat={beat} onSkip={props.onOver} />;
}

/** The show, until it is over or skipped, and then the sums. */
export function RoundResult(props: Props): JSX.Element {
  const { table, you } = props.view;
  // Whoever comes back ready has seen it.
  const [over, setOver] = useState(you.seat !== null && table.seats[you.seat]?.ready);
  if (!over) return <RunningShow {...props} onOver={() => setOver(true)} />;
  return <Summary {...props} />;
}
