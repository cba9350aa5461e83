// A shape is a list of strokes, and a stroke a list of [x, y] from 0 to 1 across the sheet.

/** @typedef {[number, number][]} Stroke */

/** @param {number} steps @param {(share: number) => [number, number]} at @returns {Stroke} */
export function curve(steps, at) {
  return Array.from({ length: steps + 1 }, (_, step) => at(step / steps));
}

/** @returns {Stroke} */
export function line([x0, y0], [x1, y1], steps = 6) {
  return curve(steps, (share) => [x0 + (x1 - x0) * share, y0 + (y1 - y0) * share]);
}

/** An arc from and to a share of the full turn, clockwise from the right. @returns {Stroke} */
function arc(x, y, radius, from = 0, to = 1) {
  return curve(Math.ceil(16 * (to - from)), (share) => {
    const angle = 2 * Math.PI * (from + (to - from) * share);
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });
}

/** Straight lines through x, y, x, y, … @returns {Stroke} */
function corners(...xy) {
  const at = (index) => xy.slice(2 * index, 2 * index + 2);
  return Array.from({ length: xy.length / 2 - 1 }, (_, i) => line(at(i), at(i + 1), 2)).flat();
}

/** Six small pictures, one for each seat. @type {Record<string, Stroke[]>} */
export const SHAPES = {
  house: [
    corners(0.25, 0.48, 0.25, 0.82, 0.75, 0.82, 0.75, 0.48),
    corners(0.15, 0.52, 0.5, 0.17, 0.85, 0.52),
    corners(0.43, 0.82, 0.43, 0.6, 0.57, 0.6, 0.57, 0.82),
  ],
  face: [arc(0.5, 0.5, 0.33), [[0.39, 0.42]], [[0.61, 0.42]], arc(0.5, 0.52, 0.18, 0.08, 0.42)],
  tree: [arc(0.5, 0.38, 0.24), corners(0.45, 0.62, 0.43, 0.87, 0.57, 0.87, 0.55, 0.62)],
  boat: [
    corners(0.15, 0.65, 0.85, 0.65, 0.72, 0.82, 0.28, 0.82, 0.15, 0.65),
    corners(0.48, 0.65, 0.48, 0.15, 0.78, 0.55, 0.48, 0.55),
  ],
  fish: [
    arc(0.42, 0.5, 0.24),
    corners(0.66, 0.5, 0.87, 0.32, 0.87, 0.68, 0.66, 0.5),
    [[0.32, 0.44]],
  ],
  snail: [
    curve(32, (s) => [0.45 + 0.28 * s * Math.sin(12.6 * s), 0.47 + 0.28 * s * Math.cos(12.6 * s)]),
    corners(0.12, 0.76, 0.76, 0.76, 0.86, 0.5),
  ],
};
