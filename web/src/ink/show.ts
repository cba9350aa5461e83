import type { Pace } from "./pace";
import { Painter } from "./painter";
import type { Sheet } from "./sheet";

const MAX_CANVAS_PX = 2560;
// A thumbnail's line grows by a pixel or two a frame. Repainting six of them that often would take
// the frames that one's own ink needs on a weak phone.
const THUMBNAIL_CSS_PX = 100;
const THUMBNAIL_REST_MS = 85;

/** Keeps a canvas showing a sheet, sharp at any size, until the returned function is called. */
export function show(
  canvas: HTMLCanvasElement,
  sheet: Sheet,
  seat: number,
  pace: Pace,
): () => void {
  const colour = getComputedStyle(document.documentElement).getPropertyValue(`--ink-${seat}`);
  const painter = new Painter(canvas, sheet, colour);
  let frame = 0;
  let fitted = "";
  let restMs = 0;
  let rest = 0;
  let behind = false;

  function schedule(): void {
    behind = true;
    if (rest) return;
    frame ||= requestAnimationFrame(() => {
      frame = 0;
      // Each seat rests for another time, so that the thumbnails do not all fall into one frame.
      if (restMs) rest = setTimeout(wake, restMs + 5 * seat);
      paint();
    });
  }

  function wake(): void {
    rest = 0;
    if (behind) schedule();
  }

  function paint(): void {
    behind = false;
    const count = pace(performance.now());
    painter.paint(count);
    if (count < sheet.pointCount) schedule();
  }

  function refit(): void {
    const size = Math.max(canvas.clientWidth, canvas.clientHeight);
    fitted = `${size} ${devicePixelRatio}`;
    restMs = size < THUMBNAIL_CSS_PX ? THUMBNAIL_REST_MS : 0;
    painter.resize(size, Math.min(MAX_CANVAS_PX, Math.round(size * devicePixelRatio)));
    paint();
  }

  function refitIfChanged(): void {
    const size = Math.max(canvas.clientWidth, canvas.clientHeight);
    if (fitted !== `${size} ${devicePixelRatio}`) refit();
  }

  function refitIfVisible(): void {
    if (!document.hidden) refit();
  }

  const observer = new ResizeObserver(refitIfChanged);
  observer.observe(canvas);
  // Zooming changes the pixel ratio.
  addEventListener("resize", refitIfChanged);
  // A phone may discard a background tab's canvases, and Safari does not say when it has.
  canvas.addEventListener("contextrestored", refit);
  document.addEventListener("visibilitychange", refitIfVisible);
  const unsubscribe = sheet.subscribe(schedule);
  return () => {
    unsubscribe();
    canvas.removeEventListener("contextrestored", refit);
    document.removeEventListener("visibilitychange", refitIfVisible);
    removeEventListener("resize", refitIfChanged);
    observer.disconnect();
    clearTimeout(rest);
    cancelAnimationFrame(frame);
    painter.release();
  };
}
