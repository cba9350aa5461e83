// A drawing grows as it was made, its stars run out, and the player picks a word.
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { logOf } from "../avatar/outline";
import { isolate, t } from "../i18n";
import { Drawing } from "../ink/Drawing";
import { type Pace, replay } from "../ink/pace";
import { Sheet } from "../ink/sheet";
import type { ChallengeDrawing, Secret } from "../protocol";
import { Holder } from "../terms/Holder";
import { holderColumn } from "../terms/reading";
import { Term } from "../terms/Term";
import { PlayerTag } from "../ui/PlayerTag";
import type { RoundProgress } from "./progress";
import { asTable, type RoundProps } from "./round-props";
import { Stars } from "./Stars";

const SAVE_EVERY_MS = 500;
/** The drawer's pauses are kept up to this. */
const PAUSE_MAX_MS = 1500;

interface Props extends RoundProps {
  progress: RoundProgress;
  drawing: ChallengeDrawing;
}

export function sheetOf({ ink }: ChallengeDrawing): Sheet {
  const sheet = new Sheet();
  sheet.append(logOf(ink));
  return sheet;
}

/** How long the drawing has been watched. It stands still while the page is hidden. */
function useWatch({ progress, change }: Props): () => number {
  const watch = useMemo(() => {
    let [watchedMs, lastMs] = [progress.watchedMs, performance.now()];
    return (isWatching = !document.hidden): number => {
      const nowMs = performance.now();
      if (isWatching) watchedMs += nowMs - lastMs;
      lastMs = nowMs;
      return Math.round(watchedMs);
    };
  }, []);
  useEffect(() => {
    const timer = setInterval(
      () => document.hidden || change({ watchedMs: watch() }),
      SAVE_EVERY_MS,
    );
    // The time since the last look belongs to the state before the change.
    const onHiding = (): number => watch(document.hidden);
    document.addEventListener("visibilitychange", onHiding);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", onHiding);
    };
  }, []);
  return watch;
}

export function Guessing(props: Props): JSX.Element {
  const { challenge, round, progress, drawing, change } = props;
  const { seat, name } = drawing;
  const [chosen, setChosen] = useState<Secret | null>(null);
  const watch = useWatch(props);
  const sheet = useMemo(() => sheetOf(drawing), [drawing.ink]);
  const pace = useMemo((): Pace => {
    const asMade = replay(sheet, Infinity, PAUSE_MAX_MS);
    asMade(0);
    return () => asMade(watch());
  }, [sheet]);
  const moveOn = (guess: Secret | null): void =>
    change({
      seen: [...progress.seen, seat],
      laid: guess ? [...progress.laid, { ...guess, seat, afterMs: watch() }] : progress.laid,
      watchedMs: 0,
    });
  const left = challenge.starsMax - progress.watchedMs / challenge.msPerStar;
  const table = asTable(props);
  return (
    <main class="screen challenge challenge-guess">
      <div class="challenge-stage">
        <div>
          <Drawing
            {...{ sheet, seat, pace }}
            label={t("play.drawingOf", { name: isolate(name) })}
          />
        </div>
      </div>
      <header>
        <h1>
          <PlayerTag seat={seat} name={name} />
        </h1>
        <small class="hint">
          {t("challenge.drawing", {
            at: round.drawings.indexOf(drawing) + 1,
            all: round.drawings.length,
          })}
        </small>
        <Stars count={Math.max(1, left)} of={challenge.starsMax} />
      </header>
      <Holder table={table} laid={progress.laid} chosen={chosen} onChoose={setChosen} />
      <footer>
        <button type="button" class="button" onClick={() => moveOn(null)}>
          {t("challenge.pass")}
        </button>
        {chosen ? (
          <button type="button" class="button primary" onClick={() => moveOn(chosen)}>
            <Term
              faces={round.holder}
              place={chosen}
              column={holderColumn(table)}
              phrase={(term) => t("guess.confirm", { term })}
              fitted
              brief
            />
          </button>
        ) : (
          <p class="hint">{t(progress.laid.length ? "challenge.rows" : "challenge.tap")}</p>
        )}
      </footer>
    </main>
  );
}
