// A round's four drawings and what they have won, on a phone or the TV.

import type { JSX } from "preact";
import { t } from "../i18n";
import type { Pile, Result, Table } from "../protocol";
import { GuessAlong } from "../result/Audience";
import { HeartButton } from "../result/HeartButton";
import { PileDrawing } from "../result/Show";
import { guessInWords } from "../result/Takes";
import { REPLAY_MS } from "../result/timeline";
import { who } from "../result/words";
import { drawerOf, nameOf, type ScreenProps } from "../table/screen";
import { showsPictures } from "../terms/reading";
import { Term } from "../terms/Term";
import { CHECK, Icon } from "../ui/Icon";
import { PlayerTag, SeatShape, seatColours } from "../ui/PlayerTag";
import { starsInWords } from "../ui/Token";
import { starsOn, type Telling, useTelling } from "./telling";

interface Props extends ScreenProps {
  result: Result;
  Picture?: typeof PileDrawing;
}

/** What the other player took it for. */
function Take({ table, pile }: { table: Table; pile: Pile }): JSX.Element {
  const [guess] = pile.guesses;
  if (!guess) return <p class="duet-take">{t("duet.noGuess")}</p>;
  const faces = table.holder ?? [];
  const { letter, number, seat, stars } = guess;
  const isExact = stars > 0 && (letter ?? pile.letter) === pile.letter;
  const phrase = (term: string): string => t("show.mixUp", { term });
  const said =
    letter === undefined ? (
      phrase(guessInWords(faces, guess))
    ) : (
      <Term faces={faces} place={{ letter, number }} phrase={phrase} fitted brief />
    );
  return (
    <p class={stars > 0 ? "duet-take right" : "duet-take"}>
      <SeatShape seat={seat} />
      <span class="visually-hidden">{who(table, seat).name}: </span>
      {isExact ? <Icon path={CHECK} /> : said}
      {stars > 0 && (
        <b role="img" aria-label={t("show.hit", { stars: starsInWords(stars) })}>
          {!isExact && "🍀"}+{stars}★
        </b>
      )}
    </p>
  );
}

function Card(props: Props & { pile: Pile; isTold: boolean }): JSX.Element {
  const { session, view, pile, isTold, Picture = PileDrawing } = props;
  const { table } = view;
  const screen = { session, view, seat: pile.seat };
  return (
    <li data-told={isTold} style={seatColours(drawerOf(table, pile.seat))}>
      <div class="duet-picture">
        <Picture {...screen} replayMs={isTold ? undefined : REPLAY_MS / table.clockRate} />
        <PlayerTag seat={pile.seat} name={nameOf(table, pile.seat)} />
        <HeartButton {...screen} />
      </div>
      <p class="duet-answer">
        {isTold ? <Term faces={table.holder ?? []} place={pile} fitted brief /> : "?"}
      </p>
      {isTold ? <Take table={table} pile={pile} /> : <p class="duet-take" />}
      {isTold && <GuessAlong view={view} pile={pile} />}
    </li>
  );
}

function Sum(props: { table: Table; result: Result; telling: Telling }): JSX.Element {
  const { table, result, telling } = props;
  const guessed = starsOn(telling.told);
  const timeStars = result.timeStars ?? 0;
  const before = (table.duet?.total ?? 0) - starsOn(result.piles) - timeStars;
  const time = telling.isOver ? timeStars : 0;
  const lines = [
    { name: "guesses", figure: `+${guessed}` } as const,
    ...(table.settings.gentle
      ? []
      : [{ name: "time", figure: telling.isOver ? `+${time}` : "?" } as const]),
    { name: "total", figure: `${before + guessed + time} ★` } as const,
  ];
  return (
    <dl class="duet-sum">
      {lines.map(({ name, figure }) => (
        <div key={name} data-line={name}>
          <dt>{t(`duet.sum.${name}`)}</dt>
          <dd key={figure}>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

function remarkOn({ settings }: Table, result: Result): string {
  const count = result.piles.filter((pile) => starsOn([pile]) > 0).length;
  const isLucky = ({ guesses: [guess], letter }: Pile): boolean =>
    Boolean(guess?.stars) && (guess?.letter ?? letter) !== letter;
  if (result.piles.some(isLucky)) return `${t("duet.someRight", { count })} ${t("duet.lucky")}`;
  if (count === result.piles.length) return t("duet.allRight");
  const tally = count > 0 ? t("duet.someRight", { count }) : t("gentle.stage.none");
  return settings.gentle ? tally : `${tally} ${t("duet.noTime")}`;
}

export function Board(props: Props): JSX.Element {
  const { result, view } = props;
  const telling = useTelling(props, result);
  return (
    <div
      class="duet-board"
      data-pictures={showsPictures(view.table)}
      data-pairs={Boolean(view.table.headings)}
    >
      <ul class="duet-cards" aria-label={t("play.drawings")}>
        {result.piles.map((pile) => (
          <Card key={pile.seat} {...props} pile={pile} isTold={telling.told.includes(pile)} />
        ))}
      </ul>
      <Sum table={view.table} result={result} telling={telling} />
      <p class="duet-remark" role="status">
        {telling.isOver && remarkOn(view.table, result)}
      </p>
    </div>
  );
}
