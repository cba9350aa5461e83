import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { OfferButton } from "../challenge/OfferButton";
import { Awards } from "../finale/Awards";
import { Champions } from "../finale/Champions";
import { t } from "../i18n";
import { Languages } from "../language/Languages";
import { BotCredit } from "../learn/BotCredit";
import { ReportButton } from "../report/ReportButton";
import { ScoreSheet } from "../result/ScoreSheet";
import { headline } from "../result/Winner";
import { SiteLinks } from "../site/SiteLinks";
import { errorText } from "../table/errors";
import { realCode } from "../table/hidden-code";
import { Seated } from "../ui/BotMark";
import { Logo } from "../ui/Logo";
import { Message } from "../ui/Message";
import { Crowd } from "./Crowd";
import type { GameProps } from "./Frames";
import { type Game, useGame } from "./game";
import { Archive, Share } from "./Keep";
import { posterOf } from "./poster";
import { Results } from "./Results";
import { Rounds } from "./Rounds";
import { asView, type GameRecord, playersIn } from "./record";
import { Stay } from "./Stay";
import { Top } from "./Top";

export { default as styleSheet } from "./gallery.css?lazy";

function Missing({ game: { gone, error, load } }: { game: Game }): JSX.Element {
  const title = gone ? t("gallery.gone") : errorText(error ?? "");
  return (
    <Message mood="sheepish" title={title} text={gone ? t("gallery.goneWhy") : undefined}>
      {!gone && (
        <button type="button" class="button big" onClick={load}>
          {t("gallery.retry")}
        </button>
      )}
      <a class="button primary big" href=".">
        {t("common.home")}
      </a>
    </Message>
  );
}

function Scores({ record }: { record: GameRecord }): JSX.Element {
  return (
    <div class="stack">
      <ScoreSheet view={asView(record)} />
      {record.audience.length > 0 && (
        <ol class="gallery-audience" aria-label={t("gallery.audience")}>
          <li class="hint" aria-hidden="true">
            {t("gallery.audience")}
          </li>
          {record.audience.map(({ member, name, points }) => (
            <li key={member}>
              <bdi>{name}</bdi> <strong>{points}</strong>
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}

function OneTable({ game, record }: GameProps): JSX.Element {
  const { table } = asView(record);
  return (
    <Seated.Provider value={record.seats}>
      <Top record={record} headline={headline(table)}>
        <Champions seats={record.winners} />
      </Top>
      <Rounds game={game} record={record} />
      <Awards table={table} record={record} />
      <div class="gallery-end">
        <Scores record={record} />
        <Share record={record} poster={() => posterOf(record)} />
      </div>
    </Seated.Provider>
  );
}

export function Page({ code, gameKey }: { code: string; gameKey: string }): JSX.Element | null {
  const game = useGame(
    useMemo(() => realCode(code), [code]),
    gameKey,
    true,
  );
  const { record, error } = game;
  if (game.gone || !record) return error ? <Missing game={game} /> : null;
  return (
    <main class="screen gallery">
      <header>
        <a href="." title={t("common.home")}>
          <Logo />
        </a>
        <Languages />
      </header>
      {record.settings.tables ? (
        <Crowd game={game} record={record} />
      ) : (
        <OneTable game={game} record={record} />
      )}
      <footer class="stack">
        <OfferButton
          link={record.challenge}
          withdraw={record.you.host ? game.withdraw : undefined}
        />
        <a class="button primary big" href=".">
          {t("gallery.play")}
        </a>
        {record.you.host && record.rounds.length > 0 && (
          <Results code={record.code} gameKey={gameKey} />
        )}
        <Archive game={game} record={record} />
        <Stay game={game} record={record} gameKey={gameKey} />
        {record.seats.some((player) => player?.bot) && <BotCredit />}
        <div>
          <ReportButton
            path={game.path}
            names={[...playersIn(record), ...record.audience].map(({ name }) => name)}
          />
          <SiteLinks />
        </div>
      </footer>
      {error && (
        <p class="problem gallery-problem" role="alert">
          {errorText(error)}
        </p>
      )}
    </main>
  );
}
