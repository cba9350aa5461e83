import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { signed, t } from "../i18n";
import type { Result } from "../protocol";
import { MenuButton } from "../table/MenuButton";
import { ReadyBar } from "../table/ReadyBar";
import { nameOf, type ScreenProps } from "../table/screen";
import { EndGame, hasTooFew, tooFewHelp } from "../table/TooFew";
import { Talk } from "../talk/Talk";
import { seatColours } from "../ui/PlayerTag";
import { Leaderboard, OwnPoints } from "./Audience";
import { Overall } from "./Overall";
import { Reasons } from "./Reasons";
import { PileDrawing, Show } from "./Show";
import { Standings } from "./Standings";
import { Takes } from "./Takes";
import { useBeat } from "./useBeat";
import { LastCall, Votes, votesFor } from "./Votes";

type Props = ScreenProps & { result: Result };

/** The way to the next round, which the audience only waits for. */
export function Onward(screen: ScreenProps): JSX.Element {
  const { table, you } = screen.view;
  const [asking, setAsking] = useState(false);
  const undecided = votesFor(screen.view).length > 0;
  if (asking && !undecided) setAsking(false);
  const isLast = table.round === table.settings.levels.length;
  if (hasTooFew(table) && !isLast) {
    return (
      <div class="prompt">
        <p role="status">{tooFewHelp(table)}</p>
        <EndGame {...screen} />
      </div>
    );
  }
  if (you.seat === null && !(you.plays && you.host)) return <OwnPoints view={screen.view} />;
  const toEnd = table.settings.duet ? "duet.toRank" : "result.toWinner";
  return (
    <>
      <ReadyBar
        {...screen}
        label={t(isLast ? toEnd : "result.next")}
        onReady={undecided ? () => setAsking(true) : undefined}
      />
      {asking && <LastCall {...screen} onClose={() => setAsking(false)} />}
    </>
  );
}

function Summary({ result, ...screen }: Props): JSX.Element {
  const { table, you } = screen.view;
  const own = result.piles.find(({ seat }) => seat === you.seat);
  return (
    <main class="screen framed">
      <header>
        <h1>{t("result.title", { round: table.round })}</h1>
        <MenuButton />
      </header>
      <div class="scroller">
        <div class="summary">
          <Votes {...screen} />
          {own && (
            <section class="panel own-sum" aria-label={t("sum.yours")}>
              <div class="own-drawing" style={seatColours(own.seat)}>
                <PileDrawing {...screen} seat={own.seat} />
                <Takes
                  holder={table.holder ?? []}
                  pile={own}
                  nameAt={(seat) => nameOf(table, seat)}
                />
              </div>
              <Reasons view={screen.view} pile={own} />
              <p>
                {t("sum.yours")}{" "}
                <strong data-sign={Math.sign(own.score)}>{signed(own.score)} ★</strong>
              </p>
            </section>
          )}
          {table.settings.tables && <Overall view={screen.view} />}
          <Standings {...screen} result={result} />
          <Leaderboard view={screen.view} />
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
