import type { JSX } from "preact";
import { t } from "../i18n";
import type { Result } from "../protocol";
import { Leaderboard } from "../result/Audience";
import { Onward } from "../result/RoundResult";
import { MenuButton } from "../table/MenuButton";
import type { ScreenProps } from "../table/screen";
import { Talk } from "../talk/Talk";
import { Board } from "./Board";

/** Show and sums are one screen, so there is nothing to skip. */
export function DuetReveal({ result, ...screen }: ScreenProps & { result: Result }): JSX.Element {
  const { round, settings } = screen.view.table;
  return (
    <main class="screen framed">
      <header>
        <h1>{t("preview.round", { round, rounds: settings.rounds })}</h1>
        <MenuButton />
      </header>
      <div class="scroller duet-reveal">
        <Board {...screen} result={result} />
        <Leaderboard view={screen.view} />
      </div>
      <footer class="result-footer">
        <Talk {...screen} />
        <Onward {...screen} />
      </footer>
    </main>
  );
}
