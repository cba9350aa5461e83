import type { JSX } from "preact";
import { t } from "../i18n";
import { Drawing } from "../ink/Drawing";
import { Person } from "../play/Paper";
import type { Result } from "../protocol";
import { MenuButton } from "../table/MenuButton";
import { Stragglers } from "../table/Stragglers";
import { isWithheld, type ScreenProps } from "../table/screen";
import { onPaper } from "../table/sheets";
import { Talk } from "../talk/Talk";
import { SeatShape } from "../ui/PlayerTag";
import { Withheld } from "../ui/Withheld";
import { GuessAlong } from "./Audience";
import { HeartButton } from "./HeartButton";
import { PileStage } from "./PileStage";
import { SheepStage } from "./SheepStage";
import { StarStage } from "./Stars";
import { type Beat, REPLAY_MS } from "./timeline";
import { who } from "./words";

interface Props extends ScreenProps {
  result: Result;
  beat: Beat;
}

export function PileDrawing({
  session,
  view,
  seat,
  replayMs,
}: ScreenProps & { seat: number; replayMs?: number }): JSX.Element {
  const label = t("result.drawingBy", who(view.table, seat));
  const sheet = session.sheets[seat];
  return (
    <div class="pile-drawing">
      {isWithheld(view.table, seat) ? (
        <Withheld />
      ) : view.table.settings.paper ? (
        <Person
          seat={seat}
          words={onPaper(view.table, seat, view.table.result ? "paper.holdUp" : "paper.look")}
        />
      ) : (
        sheet && <Drawing sheet={sheet} seat={seat} label={label} replayMs={replayMs} />
      )}
    </div>
  );
}

export function Stage({
  session,
  view,
  result,
  beat,
  Picture = PileDrawing,
}: Props & { Picture?: typeof PileDrawing }): JSX.Element | null {
  const { table } = view;
  if (!("pile" in beat) && table.settings.gentle)
    return <StarStage table={table} result={result} />;
  if (!("pile" in beat))
    return <SheepStage table={table} result={result} named={beat.kind === "blackSheep"} />;
  const pile = result.piles[beat.pile];
  if (!pile) return null;
  const replayMs = beat.kind === "drawing" ? REPLAY_MS / table.clockRate : undefined;
  return (
    <PileStage
      key={pile.seat}
      table={table}
      pile={pile}
      beat={beat}
      aside={<GuessAlong view={view} pile={pile} />}
    >
      <Picture session={session} view={view} seat={pile.seat} replayMs={replayMs} />
      <HeartButton session={session} view={view} seat={pile.seat} />
    </PileStage>
  );
}

export function Show(props: Props & { onSkip: () => void }): JSX.Element {
  const { session, view, result, beat } = props;
  const reached = "pile" in beat ? beat.pile : result.piles.length;
  return (
    <main class="screen framed show">
      <header>
        <h1 class="visually-hidden">{t("show.title")}</h1>
        {view.table.countdown ? (
          <Stragglers session={session} view={view} />
        ) : (
          <div class="show-progress">
            {result.piles.map(({ seat }, index) => (
              <span key={seat} class={index > reached ? "ahead" : ""}>
                <SeatShape seat={seat} />
              </span>
            ))}
          </div>
        )}
        <button type="button" class="button quiet skip" onClick={props.onSkip}>
          {t("show.skip")}
        </button>
        {view.you.may.includes("skip") && !view.table.countdown && (
          <button
            type="button"
            class="button quiet skip"
            onClick={() => session.send({ type: "skip" })}
          >
            {t("show.skipAll")}
          </button>
        )}
        <MenuButton />
      </header>
      <Stage {...props} />
      <Talk session={session} view={view} reacting />
    </main>
  );
}
