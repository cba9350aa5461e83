// Against fingerprinting, Firefox and Tor Browser can give a page noise in place of a canvas's pixels.

const PROBE_PX = 16;
const PROBE_RGBA = [40, 120, 200, 255];
/** Other browsers only nudge some values, which no eye sees. */
const HARMLESS_NUDGE = 8;

export class ScrambledError extends Error {}

/** Asked at every save, because the reader can allow it in the meantime. */
export function requireTruePixels(): void {
  const context = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
  context.fillStyle = `rgb(${PROBE_RGBA.slice(0, 3)})`;
  context.fillRect(0, 0, PROBE_PX, PROBE_PX);
  const { data } = context.getImageData(0, 0, PROBE_PX, PROBE_PX);
  if (data.some((value, at) => Math.abs(value - (PROBE_RGBA[at % 4] ?? 0)) > HARMLESS_NUDGE)) {
    throw new ScrambledError();
  }
}
