import { useLayoutEffect, useRef } from "preact/hooks";
import { isRightToLeft } from "../i18n";
import { recall } from "../storage";

const PRESSED = '[aria-pressed="true"]';
const NOT_LATIN = /[^\p{ASCII}\p{Script=Latin}]/u;

/** Speech input types single letters by accident, so they can be switched off (WCAG 2.1.4). */
export function shortcutsOn(): boolean {
  return recall("shortcuts") !== false;
}

/**
 * A Latin layout's letters count wherever they lie. Another script's keys, and the row of digits,
 * which AZERTY gives to accents, count as what a US keyboard has in their place.
 */
function keyOf({ key, code, shiftKey }: KeyboardEvent): string {
  const byPlace = code.startsWith("Key") ? NOT_LATIN.test(key) : /^Digit/.test(code) && !shiftKey;
  return (byPlace ? code.slice(-1) : key).toLowerCase();
}

/** Offers each key, in lower case, to `press`, unless a dialog covers the element `within`. */
export function useKeys(within: string, press: (key: string, event: KeyboardEvent) => void): void {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const dialog = document.querySelector("dialog[open]");
      if (event.altKey || (dialog && !dialog.querySelector(within))) return;
      if (shortcutsOn() || isModified(event)) press(keyOf(event), event);
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  });
}

export function isModified(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey;
}

function buttons(selector: string): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>(`.play ${selector}`)];
}

/** Terms lie card after card, so an index is 7 × letter + place. */
function termFor(key: string, letter: number): HTMLElement | undefined {
  const terms = buttons("button.term");
  const chosen = terms.findIndex((term) => term.matches(PRESSED));
  if (/^[abc]$/.test(key)) return chosen < 0 ? undefined : terms[7 * letter + (chosen % 7)];
  return /^[1-7]$/.test(key) ? terms[7 * letter + Number(key) - 1] : undefined;
}

function tileBeside(step: number): HTMLElement | undefined {
  const tiles = buttons(".tile");
  const shown = tiles.findIndex((tile) => tile.matches(PRESSED));
  // While drawing, no tile is the shown one.
  return tiles[((shown < 0 && step < 0 ? 0 : shown) + step + tiles.length) % tiles.length];
}

function buttonFor(key: string, letter: number): HTMLElement | undefined {
  const rightwards = isRightToLeft() ? -1 : 1;
  if (key === "arrowleft") return tileBeside(-rightwards);
  if (key === "arrowright") return tileBeside(rightwards);
  if (key === "p") return buttons(":is(.pencil-down, .pick-up)")[0];
  if (key === "f") return buttons(".finish > .button")[0];
  // On any other control, Enter keeps its usual meaning.
  const busy = document.activeElement?.matches(`button:not(.term${PRESSED})`);
  return key === "enter" && !busy ? buttons(".lay")[0] : termFor(key, letter);
}

/**
 * A shortcut focuses and presses a button on screen. So it can do nothing that a tap could not, a
 * screen reader names what was chosen, and 1 to 3 are the tools' for as long as the pencil is up.
 */
export function usePlayKeys(): void {
  const letter = useRef(0);
  useKeys(".play", (key, event) => {
    if (isModified(event)) return;
    if (/^[abc]$/.test(key)) letter.current = "abc".indexOf(key);
    const button = buttonFor(key, letter.current);
    if (!button) return;
    event.preventDefault();
    if (event.repeat) return;
    button.focus();
    button.click();
  });
}
