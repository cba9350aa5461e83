import type { JSX } from "preact";

export type Mood = "happy" | "sheepish" | "asleep" | "crowned";

const WOOL =
  "M30 40a13 13 0 0 1 19-14a14 14 0 0 1 24-2a13 13 0 0 1 20 13a13 13 0 0 1 5 23a13 13 0 0 1-15 18a14 14 0 0 1-23 4a14 14 0 0 1-23-3a13 13 0 0 1-16-18a12 12 0 0 1 9-21z";
const MOUTHS: Record<Mood, string> = {
  happy: "M85 59q5 5 10 0",
  crowned: "M85 58q5 9 10 0z",
  sheepish: "M85 62q2.5-3 5-1t5-1",
  asleep: "M88 61h4",
};

function Eyes({ mood }: { mood: Mood }): JSX.Element {
  if (mood === "asleep") return <path d="M79 46q3.5 4 7 0M94 46q3.5 4 7 0" />;
  if (mood === "crowned") return <path d="M79 47q3.5-5 7 0M94 47q3.5-5 7 0" />;
  return (
    <>
      <path d="M83 45v2M97 45v2" stroke-width="5" />
      {mood === "sheepish" && <path d="M78 42l6-3M102 42l-6-3" stroke-width="1.5" />}
    </>
  );
}

function Pencil(): JSX.Element {
  return (
    <g transform="rotate(38 96 74)" stroke="var(--black)" stroke-width="2">
      <path d="M74 70h36v8H74z" fill="var(--ink-0)" />
      <path d="M110 70l11 4-11 4z" fill="var(--wood)" />
      <path d="M94 70v8" stroke-width="8" />
    </g>
  );
}

/** The mascot. It takes the width that CSS gives `.sheep`. */
export function Sheep({ mood = "happy" }: { mood?: Mood }): JSX.Element {
  return (
    <svg class="sheep" viewBox="6 2 118 102" fill="none" aria-hidden="true">
      <ellipse cx="60" cy="99" rx="38" ry="4" fill="var(--shadow)" />
      <path d="M40 78l-2 19M51 80v18M68 80v18M78 78l2 19" stroke="var(--black)" stroke-width="6" />
      <path d={`${WOOL}M22 54a7 7 0 1 1 0-12z`} fill="var(--black)" />
      <path
        d="M32 56c-3-9 10-11 9-3-1 4-5 2-4 0M50 40c-1-9 12-8 9-1-2 3-5 1-4-1M50 68c-3-9 10-11 9-3-1 4-5 2-4 0"
        stroke="var(--wool-curl)"
        stroke-width="2"
      />
      {mood === "happy" && <Pencil />}
      <g stroke="var(--black)" stroke-width="2.2">
        <path
          d="M77 37q-13-2-16 10 11 3 16-4zM103 37q13-2 16 10-11 3-16-4zM74 44c0-22 32-22 32 0 0 16-6 24-16 24s-16-8-16-24z"
          fill="var(--sheep-face)"
        />
        <path d="M80 54h.1M100 54h.1" stroke="var(--blush)" stroke-width="6" />
        <Eyes mood={mood} />
        <path d={`M87.5 53l2.5 2 2.5-2${MOUTHS[mood]}`} />
        <path
          d="M76 34a6 6 0 0 1 5-11a8 8 0 0 1 16-1a7 7 0 0 1 7 12a6 6 0 0 1-9-1a6 6 0 0 1-10 0a6 6 0 0 1-9 1z"
          fill="var(--black)"
        />
        {mood === "crowned" && <path d="M79 22L76 6l8 6 6-8 6 8 8-6-3 16z" fill="var(--accent)" />}
        {mood === "asleep" && <path d="M104 14h6l-6 7h6M114 5h7l-7 8h7" />}
      </g>
    </svg>
  );
}
