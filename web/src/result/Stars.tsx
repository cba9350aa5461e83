// Gentle scores (R23) as faces and stars, which need no reading.
import type { JSX } from "preact";
import { Portrait } from "../avatar/Portrait";
import { t } from "../i18n";
import type { Result, Table } from "../protocol";
import { nameOf } from "../table/screen";
import { Icon } from "../ui/Icon";
import { starsInWords } from "../ui/Token";

const STAR = "M12 2l3 6.2 6.7 .9-4.9 4.7 1.2 6.7-6-3.2-6 3.2 1.2-6.7-4.9-4.7 6.7-.9z";
/** More are not counted at a glance, and the figure beside them says how many. */
const MOST_DRAWN = 20;

export function Stars({ count }: { count: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={starsInWords(count)}>
      {Array.from({ length: Math.min(count, MOST_DRAWN) }, (_, index) => (
        <span key={index} style={{ "--index": `${index}` }}>
          <Icon path={STAR} />
        </span>
      ))}
      {count > MOST_DRAWN && "…"}
    </span>
  );
}

/** In the order given, which should be that of the seats, so that nobody comes last. */
export function StarChart(props: {
  table: Table;
  lines: { seat: number; stars: number }[];
}): JSX.Element {
  return (
    <ul class="panel star-chart" aria-label={t("gentle.chart")}>
      {props.lines.map(({ seat, stars }) => (
        <li key={seat}>
          <Portrait seat={seat} />
          <div>
            <bdi>{nameOf(props.table, seat)}</bdi>
            <Stars count={stars} />
          </div>
          <b aria-hidden="true">{stars}</b>
        </li>
      ))}
    </ul>
  );
}

/** Ends the show in the black sheep's place. */
export function StarStage({ table, result }: { table: Table; result: Result }): JSX.Element {
  const lines = result.piles.map(({ seat, score }) => ({ seat, stars: score }));
  return (
    <section class="star-stage">
      <h2>{t(lines.some(({ stars }) => stars > 0) ? "gentle.stage" : "gentle.stage.none")}</h2>
      <StarChart table={table} lines={lines.sort((a, b) => a.seat - b.seat)} />
    </section>
  );
}
