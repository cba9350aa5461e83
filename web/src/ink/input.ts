// Decides which pointer draws. One does at a time, and a stylus outranks a hand.
import { MAX_PRESSURE, NO_PRESSURE, SHEET_SIZE } from "./codec";
import type { Pen, Touchpoint } from "./pen";

/** For this long after a stylus was on or over the sheet, a touch is the hand that holds it. */
const STYLUS_NEAR_MS = 600;
/** On an iPad a flat finger is up to 130 wide, and a hand 230 or more. */
const PALM_CSS_PX = 180;
const RESTING_CSS_PX = 10;
const ERASER_BUTTON = 5;

interface Contact {
  down: PointerEvent;
  box: DOMRect;
  moved: boolean;
}

function locate(event: PointerEvent, box: DOMRect): Touchpoint {
  const onSheet = (share: number): number =>
    Math.max(0, Math.min(SHEET_SIZE - 1, Math.round(share * SHEET_SIZE)));
  return {
    x: onSheet((event.clientX - box.x) / box.width),
    y: onSheet((event.clientY - box.y) / box.height),
    pressure: event.pointerType === "pen" ? event.pressure * MAX_PRESSURE : NO_PRESSURE,
    timeMs: event.timeStamp,
  };
}

function isPalmSized({ pointerType, width, height }: PointerEvent): boolean {
  return pointerType === "touch" && Math.min(width, height) > PALM_CSS_PX;
}

class Pointers {
  private contact: Contact | null = null;
  private stylusSeenMs = -Infinity;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly pen: Pen,
  ) {}

  down(event: PointerEvent): void {
    this.noteStylus(event);
    if ((event.button !== 0 && event.button !== ERASER_BUTTON) || this.isPalm(event)) return;
    if (this.contact && !this.takeOver(this.contact, event)) return;
    this.canvas.setPointerCapture(event.pointerId);
    this.contact = { down: event, box: this.canvas.getBoundingClientRect(), moved: false };
    this.begin(this.contact, event);
  }

  move(event: PointerEvent): void {
    this.noteStylus(event);
    const contact = this.contactOf(event);
    if (!contact) return;
    // A palm lands edge first, and shows its size only then.
    if (isPalmSized(event)) this.retract();
    // The button was let go where we could not see it.
    else if (event.buttons === 0 && event.pointerType !== "touch") this.lift();
    else if (this.sheetMoved(contact)) this.begin(contact, event);
    else this.follow(contact, event);
  }

  up(event: PointerEvent): void {
    this.noteStylus(event);
    const contact = this.contactOf(event);
    if (contact) this.lift(this.sheetMoved(contact) ? undefined : locate(event, contact.box));
  }

  /** A touch that the system cancels may be a palm: of what it did, only a real line stays. */
  cancel(event: PointerEvent): void {
    const contact = this.contactOf(event);
    if (!contact) return;
    if (event.pointerType === "touch" && (!contact.moved || this.pen.erasing)) this.retract();
    else this.lift();
  }

  lift(at?: Touchpoint): void {
    this.pen.up(at);
    this.contact = null;
  }

  private retract(): void {
    this.pen.retract();
    this.contact = null;
  }

  private begin({ down, box }: Contact, event: PointerEvent): void {
    this.pen.down(locate(event, box), down.button === ERASER_BUTTON ? "eraser" : undefined);
  }

  private follow(contact: Contact, event: PointerEvent): void {
    const { clientX, clientY } = contact.down;
    contact.moved ||= Math.hypot(event.clientX - clientX, event.clientY - clientY) > RESTING_CSS_PX;
    // Pages on plain http get no coalesced events.
    const samples = event.getCoalescedEvents?.() ?? [];
    for (const sample of samples.length ? samples : [event]) {
      this.pen.move(locate(sample, contact.box));
    }
  }

  /** After a rotation the same finger is elsewhere on the sheet, and no line must join the two. */
  private sheetMoved(contact: Contact): boolean {
    const was = contact.box;
    contact.box = this.canvas.getBoundingClientRect();
    const { x, y, width } = contact.box;
    return Math.hypot(x - was.x, y - was.y, width - was.width) > RESTING_CSS_PX;
  }

  private contactOf(event: PointerEvent): Contact | null {
    return this.contact?.down.pointerId === event.pointerId ? this.contact : null;
  }

  private noteStylus(event: PointerEvent): void {
    if (event.pointerType === "pen") this.stylusSeenMs = event.timeStamp;
  }

  private isPalm(event: PointerEvent): boolean {
    if (event.pointerType !== "touch") return false;
    return event.timeStamp - this.stylusSeenMs < STYLUS_NEAR_MS || isPalmSized(event);
  }

  /** Whether a new pointer displaces the one that draws. */
  private takeOver({ down, moved }: Contact, event: PointerEvent): boolean {
    // A new primary pointer of the same kind means that the old one's pointerup never came.
    if (event.isPrimary && event.pointerType === down.pointerType) return true;
    const wasPalm = down.pointerType === "touch" && (event.pointerType === "pen" || !moved);
    if (wasPalm) this.pen.retract();
    return wasPalm || !this.canvas.hasPointerCapture(down.pointerId);
  }
}

/** Lets pointers on the canvas guide the pen, until the returned function is called. */
export function listenForPointers(canvas: HTMLCanvasElement, pen: Pen): () => void {
  const pointers = new Pointers(canvas, pen);
  const stop = new AbortController();
  const options = { signal: stop.signal, passive: false };
  canvas.addEventListener("pointerdown", (event) => pointers.down(event), options);
  canvas.addEventListener("pointermove", (event) => pointers.move(event), options);
  canvas.addEventListener("pointerup", (event) => pointers.up(event), options);
  canvas.addEventListener("pointercancel", (event) => pointers.cancel(event), options);
  // Left alone, these scroll, select, open a menu, or start handwriting recognition on iOS.
  for (const type of ["touchstart", "touchmove", "contextmenu", "selectstart"]) {
    canvas.addEventListener(type, (event) => event.cancelable && event.preventDefault(), options);
  }
  return () => {
    stop.abort();
    pointers.lift();
  };
}
