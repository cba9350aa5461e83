// A tap often changes what lies under the finger, and people tap twice: by habit, or because a slow
// line has not answered yet. So after a tap on a control, that spot rests for a moment, and again
// whenever another control turns up there. Controls that are meant to be tapped in a row, such as
// "undo", are marked with `data-repeats`.
import { forget, recall, remember } from "../storage";
import "./second-tap.css";

const REST_MS = 500;
const WATCH_MS = 3000;
/** As in second-tap.css. */
const REACH_PX = 32;
const CONTROL = "button, a, label, summary, input[type=checkbox]";
/** A sheet must not take a second tap either, but a stroke on it is no first one. */
const TARGET = `${CONTROL}, canvas`;

interface Tap {
  x: number;
  y: number;
  atMs: number;
}

const root = document.documentElement;
let tap: Tap | null = null;
let restTimer = 0;
let watchFrame = 0;
/** The press under way began on the resting spot. */
let stray = false;

function controlAt({ x, y }: Tap): Element | undefined {
  return document.elementsFromPoint(x, y).find((element) => element.matches(TARGET));
}

function wake(): void {
  clearTimeout(restTimer);
  root.classList.remove("resting");
}

function rest(): void {
  clearTimeout(restTimer);
  root.classList.add("resting");
  restTimer = setTimeout(wake, REST_MS);
}

function watch(spot: Tap, known: Element | undefined): void {
  const control = controlAt(spot);
  if (control && control !== known) rest();
  if (Date.now() - spot.atMs < WATCH_MS)
    watchFrame = requestAnimationFrame(() => watch(spot, control));
}

function guard(spot: Tap): void {
  tap = spot;
  root.style.setProperty("--tap", `${spot.y}px auto auto ${spot.x}px`);
  cancelAnimationFrame(watchFrame);
  watch(spot, undefined);
  rest();
}

function press({ clientX, clientY }: PointerEvent): void {
  const near = tap !== null && Math.hypot(clientX - tap.x, clientY - tap.y) <= REACH_PX;
  stray = near && root.classList.contains("resting");
  if (stray) return;
  cancelAnimationFrame(watchFrame);
  wake();
}

function swallowStray(event: Event): void {
  if (!stray) return;
  event.stopPropagation();
  event.preventDefault();
}

function click(event: MouseEvent): void {
  // A click without a count comes from the keyboard or a screen reader, which have no spot.
  if (event.detail === 0) return;
  swallowStray(event);
  const target = event.target as Element;
  const acts = target.closest(CONTROL) || target.matches("dialog");
  if (!stray && acts && !target.closest("[data-repeats]"))
    guard({ x: event.clientX, y: event.clientY, atMs: Date.now() });
}

export function guardAgainstSecondTaps(): void {
  addEventListener("pointerdown", press, true);
  for (const type of ["pointerdown", "mousedown"]) addEventListener(type, swallowStray, true);
  addEventListener("click", click, true);
  // A tap may have led to another page.
  addEventListener("pagehide", () => tap && remember("tap", tap));
  const before = recall<Tap>("tap");
  forget("tap");
  if (before && Date.now() - before.atMs < WATCH_MS) guard(before);
}
