import type { JSX } from "preact";
import { starsInWords } from "../ui/Token";

/** A star that is running out is filled in part. */
export function Stars({ count, of }: { count: number; of: number }): JSX.Element {
  return (
    <span class="challenge-stars" role="img" aria-label={starsInWords(Math.ceil(count))}>
      {Array.from({ length: of }, (_, star) => (
        <span
          key={star}
          style={{ "--filled": `${100 * Math.max(0, Math.min(1, count - star))}%` }}
        />
      ))}
    </span>
  );
}
