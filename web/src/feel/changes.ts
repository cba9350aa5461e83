// Lets the screen beneath the menu follow a change of preference.
import { useLayoutEffect, useReducer } from "preact/hooks";
import { remember } from "../storage";

const EVENT = "preference";

export function setPreference(key: string, value: unknown): void {
  remember(key, value);
  announceChange();
}

export function announceChange(): void {
  dispatchEvent(new Event(EVENT));
}

/** Renders the component again after each change. */
export function useChanges(): void {
  const redraw = useReducer<number, Event>((count) => count + 1, 0)[1];
  useLayoutEffect(() => {
    addEventListener(EVENT, redraw);
    return () => removeEventListener(EVENT, redraw);
  }, []);
}
