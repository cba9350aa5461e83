import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import "./avatar.css";
import { Avatars } from "./Cast";
import { outlineOf } from "./outline";

const GUEST = { "--ink": "var(--wool-curl)" };

/** A doodle in a frame, in the colour of `--ink`. It takes the place of a seat's shape. */
export function Avatar(props: { ink: string; style: Record<string, string> }): JSX.Element {
  const { viewBox, thin, thick } = outlineOf(props.ink);
  return (
    <svg class="seat-shape avatar" viewBox="0 0 24 24" style={props.style} aria-hidden="true">
      <g class="on-paper">
        <rect x="0.7" y="0.7" width="22.6" height="22.6" rx="6.5" />
        <svg x="3.6" y="3.6" width="16.8" height="16.8" viewBox={viewBox} aria-hidden="true">
          <path d={thin} />
          <path d={thick} />
        </svg>
      </g>
    </svg>
  );
}

/** For somebody without a seat, who has no shape to fall back on. */
export function GuestAvatar({ member }: { member: number | null }): JSX.Element | null {
  const ink = useContext(Avatars).get(member ?? -1);
  return ink ? <Avatar ink={ink} style={GUEST} /> : null;
}
