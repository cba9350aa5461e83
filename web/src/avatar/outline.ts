// An avatar's ink as SVG paths, which stay sharp from a name tag to the TV.
import { type Line, SHEET_SIZE } from "../ink/codec";
import { Sheet } from "../ink/sheet";

export interface Outline extends Record<Line, string> {
  /** The square around the ink, so that a small doodle fills its frame too. */
  viewBox: string;
}

const SMALLEST_SIDE = SHEET_SIZE / 4;
const MOST_CACHED = 256;
const cache = new Map<string, Outline>();

export function logOf(base64: string): number[] {
  return Array.from(atob(base64), (byte) => byte.charCodeAt(0));
}

function trace(ink: string): Outline {
  const sheet = new Sheet();
  sheet.append(logOf(ink));
  const strokes = sheet.strokes.filter(({ visible }) => visible);
  const paths = { thin: "", thick: "" };
  for (const { line, points } of strokes) {
    // The last step gives a lone dot a length, without which it is not painted.
    paths[line] += `M${points.map(({ x, y }) => `${x} ${y}`).join(" ")}h1`;
  }
  const span = (axis: "x" | "y"): [middle: number, length: number] => {
    const values = strokes.flatMap(({ points }) => points.map((point) => point[axis]));
    const [least, most] = values.length ? [Math.min(...values), Math.max(...values)] : [0, 0];
    return [(least + most) / 2, most - least];
  };
  const [[x, width], [y, height]] = [span("x"), span("y")];
  const side = Math.max(SMALLEST_SIDE, width, height);
  return { ...paths, viewBox: `${x - side / 2} ${y - side / 2} ${side} ${side}` };
}

export function outlineOf(ink: string): Outline {
  if (cache.size > MOST_CACHED) cache.clear();
  const outline = cache.get(ink) ?? trace(ink);
  cache.set(ink, outline);
  return outline;
}
