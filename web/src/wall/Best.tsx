// The round's best, in a loop beside the leaders.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../i18n";
import { useRoomElapsed } from "../link/hooks";
import { Fitted } from "../play/Fitted";
import { showsOver } from "../result/timeline";
import { hasPictures } from "../terms/reading";
import { Term } from "../terms/Term";
import { Bar } from "../tv/Bar";
import { coverOf } from "../tv/Cover";
import { Sheep } from "../ui/Sheep";
import { sittersOf, type WallProps } from "./crowd";
import { Easel } from "./Easel";
import { Leaders } from "./Leaders";
import { Packed } from "./Packed";
import { Play } from "./Round";
import { leadingPlaces } from "./ranking";
import { type Drawer, type Exhibit, type Slide, slidesOf } from "./slides";

const SLIDE_MS = 7000;
const REPLAY_MS = 2500;
const TICK_MS = 250;
const LOWEST_RANK = 5;
const MOST_LEADERS = 8;
/** In em, as in wall.css. */
const CELLS: Record<Slide["kind"], [number, number]> = {
  term: [6.8, 8.2],
  unique: [6.8, 9.6],
  mixUps: [7.6, 10.2],
  hearts: [6.8, 9.6],
};

/** Those whose drawing may be shown, and is one of their term. */
function drawersOf({ session, view: { table }, people }: WallProps, told: boolean[]): Drawer[] {
  return sittersOf(people).filter(
    (person): person is Drawer =>
      person.outcome !== undefined &&
      Boolean(told[person.table]) &&
      !person.wrongTerm &&
      !coverOf(table, person) &&
      (table.settings.paper || !session.allInk.sheet(person.table, person.seat).isEmpty),
  );
}

/** A heart or an approval changes the order, but does not cut short the slide on show. */
function useSlide(slides: Slide[], turn: number): Slide | undefined {
  const due = slides[turn % slides.length];
  const id = useMemo(() => due?.id, [turn, !due]);
  return slides.find((slide) => slide.id === id) ?? due;
}

function Piece(props: WallProps & Exhibit & { kind: Slide["kind"] }): JSX.Element {
  const { drawer, mixUp, kind } = props;
  const faces = props.view.table.holder ?? [];
  const term = <Term faces={faces} place={drawer.outcome} fitted />;
  const replayMs = REPLAY_MS / props.view.table.clockRate;
  // A mix-up names neither drawer nor guessers: the laugh is at nobody.
  if (mixUp) {
    return (
      <li>
        <Easel {...props} replayMs={replayMs} caption={term} />
        <p class="wall-bubble">
          <small>{t("wall.saw", { count: mixUp.count })}</small>
          <Term faces={faces} place={mixUp} phrase={(term) => t("show.mixUp", { term })} fitted />
        </p>
      </li>
    );
  }
  return (
    <li>
      <Easel {...props} replayMs={replayMs}>
        {drawer.hearts && (
          <b class="wall-hearts" role="img" aria-label={t("show.hearts", { count: drawer.hearts })}>
            ♥︎ {drawer.hearts}
          </b>
        )}
      </Easel>
      {kind !== "term" && term}
    </li>
  );
}

function Stage({ slide: { kind, exhibits }, ...wall }: WallProps & { slide: Slide }): JSX.Element {
  const place = kind === "term" && exhibits[0]?.drawer.outcome;
  return (
    <section class="wall-column wall-slide" data-kind={kind}>
      <h2>
        {place ? (
          <Term
            faces={wall.view.table.holder ?? []}
            place={place}
            phrase={(term) => t("wall.term", { count: exhibits.length, term })}
            fitted={!hasPictures(wall.view.table)}
          />
        ) : (
          <Fitted text={t(`wall.slide.${kind as Exclude<typeof kind, "term">}`)} />
        )}
      </h2>
      <Packed class="wall-exhibits" count={exhibits.length} cell={CELLS[kind]} largest={2.8}>
        {exhibits.map((exhibit) => (
          <Piece key={exhibit.drawer.member} {...wall} {...exhibit} kind={kind} />
        ))}
      </Packed>
    </section>
  );
}

export function Best(wall: WallProps): JSX.Element {
  const elapsedMs = useRoomElapsed(wall.session, TICK_MS);
  const sinceMs = (wall.overview.sinceMs ?? 0) + elapsedMs;
  // A table's phones tell its answers one by one, and the wall must not be first.
  const told = showsOver(wall.overview, wall.view.table.settings.shortShow, elapsedMs);
  // Of drawings on paper, only the mix-ups can be told.
  const slides = slidesOf(drawersOf(wall, told)).filter(
    ({ kind }) => kind === "mixUps" || !wall.view.table.settings.paper,
  );
  const slide = useSlide(slides, Math.floor(sinceMs / SLIDE_MS));
  const allTold = told.every(Boolean);
  if (!slide && !allTold) return <Play {...wall} />;
  return (
    <>
      <Bar {...wall} title={t("wall.best")} />
      <div class="wall-best">
        {slide ? (
          <Stage key={slide.id} {...wall} slide={slide} />
        ) : (
          <p class="wall-note">
            <Sheep />
            {t(wall.view.table.approveDrawings ? "wall.drying" : "wall.onPhones")}
          </p>
        )}
        {allTold && (
          <Leaders places={leadingPlaces(wall.people, LOWEST_RANK)} most={MOST_LEADERS} />
        )}
      </div>
    </>
  );
}
