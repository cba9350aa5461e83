// Built as a document and serialised by the browser, so that names and terms stay text.
import { t } from "../i18n";
import { SHEET_SIZE } from "../ink/codec";
import { between } from "../ink/geometry";
import type { Stroke } from "../ink/sheet";
import { CARD, colour } from "./card";
import { fontFamily } from "./fonts";
import { type Picture, plainTerm, sheetOf, titleOf } from "./record";

const LINE_WIDTH = { thin: 19, thick: 54 };
/** Divided by its number of letters, the largest size at which a caption of average letters fits. */
const CAPTION_WIDTH = 1.4 * SHEET_SIZE;

type Attributes = Record<string, string | number>;

function element(name: string, attributes: Attributes, ...children: (Node | string)[]): Element {
  const made = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, String(value));
  made.append(...children);
  return made;
}

/** One editable line of even width, curving from the middle of each step to the next. */
function path({ line, points }: Stroke): Element {
  const curves = points.map((point, index) => {
    const { x, y } = between(point, points[index + 1] ?? point, 0.5);
    return `Q${point.x} ${point.y} ${x} ${y}`;
  });
  const d = `M${points[0]?.x} ${points[0]?.y}${curves.join("")}`;
  return element("path", { d, "stroke-width": LINE_WIDTH[line] });
}

/** In narrow letters. A Chinese, Japanese or Korean one counts twice. */
function widthOf(text: string): number {
  return text.replace(/[\u2e80-\uffef]/g, "..").length;
}

function caption(text: string, y: number, size: number, fill: string): Element {
  const fitted = Math.round(Math.min(size * SHEET_SIZE, CAPTION_WIDTH / widthOf(text)));
  const place = { x: SHEET_SIZE / 2, y: Math.round(y * SHEET_SIZE), "text-anchor": "middle" };
  const font = { "font-family": fontFamily(), "font-weight": 900, "font-size": fitted };
  return element("text", { ...place, ...font, fill }, text);
}

export function svgOf(picture: Picture): Blob {
  const ink = colour(`ink-${picture.drawer}`);
  const pencil = {
    fill: "none",
    stroke: ink,
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  };
  const strokes = sheetOf(picture).strokes.filter(({ visible }) => visible);
  const svg = element(
    "svg",
    { viewBox: `0 0 ${SHEET_SIZE} ${Math.round(SHEET_SIZE * CARD.height)}` },
    element("title", {}, titleOf(picture)),
    element("rect", { width: "100%", height: "100%", fill: colour("card") }),
    element("g", pencil, ...strokes.map(path)),
    caption(plainTerm(picture), CARD.termY, CARD.termSize, colour("black")),
    caption(picture.artist, CARD.nameY, CARD.nameSize, ink),
    picture.bot
      ? caption(t("gallery.botCredit"), CARD.creditY, CARD.creditSize, colour("muted"))
      : "",
  );
  return new Blob([new XMLSerializer().serializeToString(svg)], { type: "image/svg+xml" });
}
