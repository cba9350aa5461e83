import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { useRoomElapsed } from "../link/hooks";
import type { Result } from "../protocol";
import { MenuButton } from "../table/MenuButton";
import { ReadyBar } from "../table/ReadyBar";
import type { ScreenProps } from "../table/screen";
import { EndGame, hasTooFew } from "../table/TooFew";
import { ScoreSheet } from "./ScoreSheet";
import { Show } from "./Show";
import { Sum } from "./Sum";
import { beatAt } from "./timeline";
import { Votes } from "./Votes";
import "./show.css";
import "./result.css";

type Props = ScreenProps & { result: Result };

function Summary({ result, ...screen }: Props): JSX.Element {
  const { table } = screen.view;
  const isLast = table.round === table.settings.levels.length;
  return (
    <main class="screen framed">
      <header>
        <h1>{t("result.title", { round: table.round })}</h1>
        <MenuButton {...screen} />
      </header>
      <div class="scroller">
        <div class="summary">
          <Votes {...screen} result={result} />
          <ul class="sums">
            {result.piles.map((pile) => (
              <Sum key={pile.seat} {...screen} pile={pile} />
            ))}
          </ul>
          <div class="stack">
            <ScoreSheet view={screen.view} />
            <p class="hint">{t(table.settings.paper ? "paper.help" : "result.help")}</p>
          </div>
        </div>
      </div>
      {hasTooFew(table) && !isLast ? (
        <footer class="prompt">
          <p role="status">{t("few.help")}</p>
          <EndGame {...screen} />
        </footer>
      ) : (
        <footer>
          <ReadyBar {...screen} label={t(isLast ? "result.toWinner" : "result.next")} />
        </footer>
      )}
    </main>
  );
}

function RunningShow(props: Props & { onOver: () => void }): JSX.Element | null {
  const beat = beatAt(props.result, useRoomElapsed(props.session, 50));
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
