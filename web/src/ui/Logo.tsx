import type { JSX } from "preact";
import "./logo.css";

/** The name, each letter in another pencil, over a scribble. */
export function Logo(): JSX.Element {
  return (
    <span class="logo" dir="ltr" role="img" aria-label="Kritzel">
      {[..."Kritzel"].map((letter, index) => (
        <span key={letter} style={{ color: `var(--ink-${index % 6})` }}>
          {letter}
        </span>
      ))}
      <svg viewBox="0 0 120 12" aria-hidden="true">
        <path pathLength="1" d="M2 7q20-6 42-4C30 7 26 11 46 8t34-5C68 7 66 11 84 8t34-3" />
      </svg>
    </span>
  );
}
