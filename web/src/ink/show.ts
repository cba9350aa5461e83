import type { Pace } from "./pace";
import { Painter } from "./painter";
import type { Sheet } from "./sheet";

const MAX_CANVAS_PX = 2560;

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

  function schedule(): void {
    frame ||= requestAnimationFrame(() => {
      frame = 0;
      paint();
    });
  }

  function paint(): void {
    const count = pace(performance.now());
    painter.paint(count);
    if (count < sheet.pointCount) schedule();
  }

  function refit(): void {
    const size = Math.max(canvas.clientWidth, canvas.clientHeight);
    fitted = `${size} ${devicePixelRatio}`;
    painter.resize(size, Math.min(MAX_CANVAS_PX, Math.round(size * devicePixelRatio)));
    paint();
  }

  function refitIfChanged(): void {
    const size = Math.max(canvas.clientWidth, canvas.clientHeight);
    if (fitted !== `${size} ${devicePixelRatio}`) refit();
  }

  const observer = new ResizeObserver(refitIfChanged);
  observer.observe(canvas);
  // Zooming changes the pixel ratio, and a phone may discard a background tab's canvases.
  addEventListener("resize", refitIfChanged);
  canvas.addEventListener("contextrestored", refit);
  const unsubscribe = sheet.subscribe(schedule);
  return () => {
    unsubscribe();
    canvas.removeEventListener("contextrestored", refit);
    removeEventListener("resize", refitIfChanged);
    observer.disconnect();
    cancelAnimationFrame(frame);
    painter.release();
  };
}
