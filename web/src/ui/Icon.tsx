import type { JSX } from "preact";
import { POINTING } from "./signs";

export const CHECK = "M5 13l4.5 4.5L19 7";
export const CROSS = "M6 6l12 12M18 6L6 18";

/** A stroked path on a grid of 24 units. It is decoration: the words belong to its parent. */
export function Icon({ path }: { path: string }): JSX.Element {
  return (
    <svg
      class={POINTING.includes(path) ? "icon pointing" : "icon"}
      viewBox="0 0 24 24"
      aria-hidden="true"
    >
      <path d={path} />
    </svg>
  );
}
