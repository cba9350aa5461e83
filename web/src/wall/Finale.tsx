// A podium for everyone.
import type { JSX } from "preact";
import { t } from "../i18n";
import { Fitted } from "../play/Fitted";
import { Confetti } from "../result/Winner";
import { useShownRecord } from "../tv/Cover";
import { GalleryCode } from "../tv/Podium";
import { seatColours } from "../ui/PlayerTag";
import { Sentence } from "../ui/Sentence";
import { Sheep } from "../ui/Sheep";
import type { WallProps } from "./crowd";
import { Honour } from "./Honour";
import { Names } from "./Names";
import { Packed } from "./Packed";
import { usePage } from "./pages";
import { byName, crowdHeadline, leadingPlaces, type Place } from "./ranking";
import { Face, seatOf } from "./Who";

const LOWEST_RANK = 3;
const HONOURS_A_PAGE = 3;
const NAMES_A_PAGE = 40;
const PAGE_MS = 8000;
const ALL_SEATS = [0, 1, 2, 3, 4, 5];

function Step({ place: { rank, total, people } }: { place: Place }): JSX.Element {
  return (
    <li data-rank={rank} style={{ flexGrow: Math.sqrt(people.length) }}>
      <Packed
        class="wall-placed"
        count={people.length}
        cell={[6, 6.4]}
        largest={rank > 1 ? 1.3 : 1.7}
      >
        {people.map((person) => (
          <li key={person.member} style={seatColours(seatOf(person))}>
            <Face person={person} crowned={rank === 1} />
            <Fitted text={person.name} />
          </li>
        ))}
      </Packed>
      <p>
        <b>{rank}</b> {t("common.stars", { count: total })}
      </p>
    </li>
  );
}

function Honours({ view: { table }, people }: WallProps): JSX.Element | null {
  const record = useShownRecord(table);
  // Whoever was banned is no longer among the people.
  const honours = (table.honours ?? []).flatMap((award) =>
    people.filter(({ member }) => member === award.member).map((holder) => ({ award, holder })),
  );
  const shown = usePage(honours, HONOURS_A_PAGE, PAGE_MS);
  if (shown.length === 0) return null;
  return (
    <div class="wall-honours">
      {shown.map((honour) => (
        <Honour key={honour.award.kind} {...honour} record={record} />
      ))}
    </div>
  );
}

export function Finale(wall: WallProps): JSX.Element {
  const { table } = wall.view;
  const places = leadingPlaces(wall.people, LOWEST_RANK);
  const placed = places.flatMap(({ people }) => people);
  const others = wall.people.filter((person) => !person.gone && !placed.includes(person));
  const names = usePage(others.sort(byName), NAMES_A_PAGE, PAGE_MS);
  const applause = t(placed.length > 0 ? "wall.applause" : "wall.applauseAll");
  return (
    <>
      <div class="wall-finale">
        <section class="wall-column">
          <h1>
            <Sentence text={crowdHeadline(wall.people)} />
          </h1>
          {places.length > 0 ? (
            <ol class="wall-podium">
              {places.map((place) => (
                <Step key={place.rank} place={place} />
              ))}
            </ol>
          ) : (
            <p class="wall-note">
              <Sheep mood="crowned" />
            </p>
          )}
        </section>
        <Honours {...wall} />
      </div>
      <div class="wall-everyone">
        <section class="wall-column">
          <h2>{applause}</h2>
          <Names people={names} label={applause} />
        </section>
        {table.key && (
          <div class="wall-gallery">
            {/* The gallery's address has the room's code in it. */}
            {!table.codeHidden && <GalleryCode table={table} />}
            <p>{t(table.codeHidden ? "tv.gallery" : "tv.galleryScan")}</p>
          </div>
        )}
      </div>
      <Confetti seats={ALL_SEATS} />
    </>
  );
}
