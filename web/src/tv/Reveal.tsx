import type { JSX } from "preact";
import { signed, t } from "../i18n";
import type { Result } from "../protocol";
import { Leaderboard } from "../result/Audience";
import { ScoreSheet } from "../result/ScoreSheet";
import { Stage } from "../result/Show";
import { useBeat } from "../result/useBeat";
import { Votes } from "../result/Votes";
import { playersOf, type ScreenProps } from "../table/screen";
import { Term } from "../terms/Term";
import { Sheep } from "../ui/Sheep";
import { Bar } from "./Bar";
import { Easels, Picture } from "./Easels";
import { Totals } from "./Totals";

type Props = ScreenProps & { result: Result };

function Scores({ result, ...screen }: Props): JSX.Element {
  const { table } = screen.view;
  const players = playersOf(table).filter((player) => player.member !== null);
  const ready = { count: players.filter((player) => player.ready).length, all: players.length };
  const ofPile = (seat: number, draw: (pile: Result["piles"][0]) => JSX.Element): JSX.Element[] =>
    result.piles.filter((pile) => pile.seat === seat).map(draw);
  return (
    <>
      <Bar {...screen} title={t("sheet.title")}>
        <p class="hint">{t("ready.count", ready)}</p>
      </Bar>
      <div class="tv-split">
        <Easels
          {...screen}
          badge={({ seat }) =>
            ofPile(seat, ({ score }) => (
              <>
                {seat === result.blackSheep && <Sheep mood="sheepish" />}
                <b class={score < 0 ? "tv-score minus" : "tv-score"}>
                  {signed(score)}
                  {table.settings.gentle && "★"}
                </b>
              </>
            ))
          }
          caption={({ seat }) =>
            ofPile(seat, (pile) => <Term faces={table.holder ?? []} place={pile} fitted />)
          }
        />
        <div class="tv-standings">
          <Votes {...screen} />
          <ScoreSheet view={screen.view} />
          <Leaderboard view={screen.view} />
        </div>
      </div>
    </>
  );
}

/** The show, in step with the phones, and then the scores. */
export function Reveal(props: Props): JSX.Element {
  const { session, view, result } = props;
  const beat = useBeat(session, result);
  if (!beat) return <Scores {...props} />;
  const isCaught = beat.kind === "blackSheep" && result.blackSheep !== null;
  return (
    <>
      <Bar {...props} title={t("show.title")} />
      <div class="tv-stage" data-beat={isCaught ? "caught" : beat.kind}>
        <Stage {...props} beat={beat} Picture={Picture} />
      </div>
      <Totals table={view.table} result={result} beat={beat} />
    </>
  );
}
