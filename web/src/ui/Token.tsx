import type { JSX } from "preact";
import { t } from "../i18n";
import { seatColours } from "./PlayerTag";

const STAR = "M0-10l3 6.2 6.7 .9-4.9 4.7 1.2 6.7L0 5.3-6 8.5l1.2-6.7-4.9-4.7 6.7-.9z";

// Where the stars sit on a token of one, two and three: x, y and scale.
const PLACES = [
  [[20, 20.5, 1.15]],
  [
    [12.5, 20.5, 0.75],
    [27.5, 20.5, 0.75],
  ],
  [
    [20, 13, 0.68],
    [13, 24.5, 0.68],
    [27, 24.5, 0.68],
  ],
];

export function starsInWords(count: number): string {
  return t("common.stars", { count });
}

/** Two `em` wide. Without a seat it is a black token. */
export function Token({ stars, seat }: { stars: number; seat?: number }): JSX.Element {
  const colours = seat === undefined ? { "--seat": "var(--black)" } : seatColours(seat);
  return (
    <svg
      class="token"
      viewBox="0 0 40 40"
      style={colours}
      role="img"
      aria-label={starsInWords(stars)}
    >
      <circle cx="20" cy="20" r="20" />
      <circle cx="20" cy="20" r="17.5" />
      {PLACES[stars - 1]?.map(([x, y, scale]) => (
        <path key={x} d={STAR} transform={`translate(${x} ${y}) scale(${scale})`} />
      ))}
    </svg>
  );
}
