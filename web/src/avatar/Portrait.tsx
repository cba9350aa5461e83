import type { JSX } from "preact";
import { useDrawer } from "../ui/BotMark";
import { SeatShape, seatColours, useAvatar } from "../ui/PlayerTag";

const CROWN = "M5 22L2 5l9 7 7-10 7 10 9-7-3 17z";
/** How far down each shape has room for a smile. */
const SMILE_Y = [-0.2, 0, 2.8, 0, 0, 0];

/** A player, large: their avatar, or their shape with a smile. CSS sizes it by its font. */
export function Portrait({ seat, crowned }: { seat: number; crowned?: boolean }): JSX.Element {
  const ink = useAvatar(seat);
  const drawer = useDrawer(seat);
  return (
    <span class="portrait" style={seatColours(drawer)}>
      <SeatShape seat={seat} />
      {!ink && (
        <svg
          class="portrait-smile"
          viewBox={`0 ${-(SMILE_Y[drawer] ?? 0)} 24 24`}
          aria-hidden="true"
        >
          <path d="M9.3 10.3v.7M14.7 10.3v.7" stroke-width="1.6" />
          <path d="M9.4 13.3q2.6 2.8 5.2 0" stroke-width="1" />
        </svg>
      )}
      {crowned && (
        <svg class="portrait-crown" viewBox="0 0 36 24" aria-hidden="true">
          <path d={CROWN} />
        </svg>
      )}
    </span>
  );
}
