// A drawing with its caption, on a canvas. It is the PNG, each frame of the GIF and a tile of the poster.
import { isolate, t } from "../i18n";
import { Painter } from "../ink/painter";
import { fontFamily } from "./fonts";
import { type Picture, plainTerm, sheetOf } from "./record";
import { requireTruePixels } from "./scrambled";

export type Context = CanvasRenderingContext2D;

/** A card's height, and its captions' baselines and sizes, in widths of the card. */
export const CARD = {
  height: 1.2,
  termY: 1.08,
  termSize: 0.08,
  nameY: 1.145,
  nameSize: 0.055,
  creditY: 1.183,
  creditSize: 0.026,
};

/** A colour of the light theme, so that a file looks the same whoever saves it. */
export function colour(name: string): string {
  const paper = Object.assign(document.createElement("span"), { className: "on-paper" });
  const value = getComputedStyle(document.body.appendChild(paper)).getPropertyValue(`--${name}`);
  paper.remove();
  return value.trim();
}

export function newCanvas(width: number, height: number, background: string): Context {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true }) as Context;
  context.fillStyle = colour(background);
  context.fillRect(0, 0, width, height);
  return context;
}

interface Lettering {
  x: number;
  y: number;
  size: number;
  width: number;
  colour: string;
}

/** Centred, and smaller where it would not fit the width. */
export function write(context: Context, text: string, how: Lettering): void {
  context.font = `900 ${how.size}px ${fontFamily()}`;
  const fit = Math.min(1, how.width / context.measureText(text).width);
  context.font = `900 ${how.size * fit}px ${fontFamily()}`;
  context.textAlign = "center";
  context.fillStyle = colour(how.colour);
  context.fillText(isolate(text), how.x, how.y);
}

export class Card {
  readonly context: Context;
  readonly sheet;
  private readonly ink = document.createElement("canvas");
  private readonly painter: Painter;

  constructor(
    picture: Picture,
    private readonly size: number,
  ) {
    this.sheet = sheetOf(picture);
    this.context = newCanvas(size, Math.round(size * CARD.height), "card");
    this.painter = new Painter(this.ink, this.sheet, colour(`ink-${picture.drawer}`));
    // As if shown at a third of its size: a small card gets bolder lines.
    this.painter.resize(size / 3, size);
    const line = (text: string, y: number, height: number, colour: string): void =>
      write(this.context, text, {
        x: size / 2,
        y: y * size,
        size: height * size,
        width: 0.92 * size,
        colour,
      });
    line(plainTerm(picture), CARD.termY, CARD.termSize, "black");
    line(picture.artist, CARD.nameY, CARD.nameSize, `ink-${picture.drawer}`);
    if (picture.bot) line(t("gallery.botCredit"), CARD.creditY, CARD.creditSize, "muted");
  }

  /** Shows the first points; their count may only rise. */
  paint(pointCount = this.sheet.pointCount): HTMLCanvasElement {
    this.painter.paint(pointCount);
    this.context.fillStyle = colour("card");
    this.context.fillRect(0, 0, this.size, this.size);
    this.context.drawImage(this.ink, 0, 0);
    return this.context.canvas;
  }

  /** Phones allow a page little memory for canvases. */
  release(): void {
    this.painter.release();
    this.ink.width = 0;
    this.context.canvas.width = 0;
  }
}

export async function pngOf(canvas: HTMLCanvasElement): Promise<Blob> {
  requireTruePixels();
  return new Promise((resolve, reject) => canvas.toBlob((png) => (png ? resolve(png) : reject())));
}
