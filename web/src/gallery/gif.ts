import { applyPalette, GIFEncoder } from "gifenc";
import { replay } from "../ink/pace";
import { Card } from "./card";
import { paletteOf } from "./palette";
import type { Picture } from "./record";
import { requireTruePixels } from "./scrambled";

const SIZE = 480;
const COLOURS = 32;
const FRAME_MS = 70;
const REPLAY_MS = 4000;
const HOLD_MS = 2000;

function pixels(card: Card, pointCount: number): ImageData {
  const { width, height } = card.paint(pointCount);
  return card.context.getImageData(0, 0, width, height);
}

/** It begins with the finished drawing, because previews show only the first frame. */
export async function gifOf(picture: Picture): Promise<Blob> {
  requireTruePixels();
  const [finished, growing] = [new Card(picture, SIZE), new Card(picture, SIZE)];
  const { pointCount } = finished.sheet;
  const { data, width, height } = pixels(finished, pointCount);
  const palette = paletteOf(data, COLOURS);
  const gif = GIFEncoder();
  gif.writeFrame(applyPalette(data, palette), width, height, { palette, delay: HOLD_MS });
  const pace = replay(growing.sheet, REPLAY_MS);
  for (let atMs = 0; pace(atMs) < pointCount; atMs += FRAME_MS) {
    const frame = applyPalette(pixels(growing, pace(atMs)).data, palette);
    gif.writeFrame(frame, width, height, { delay: FRAME_MS });
    // Lets the page breathe between frames.
    await new Promise((resolve) => setTimeout(resolve));
  }
  gif.finish();
  for (const card of [finished, growing]) card.release();
  return new Blob([gif.bytes()], { type: "image/gif" });
}
