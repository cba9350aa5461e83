import type { JSX } from "preact";
import { useDrawer } from "../ui/BotMark";
import { SeatShape, seatColours } from "../ui/PlayerTag";
import { Fitted } from "./Fitted";

/** Stands where a drawing would. The words show only where there is room to read them. */
export function Person({ seat, words }: { seat: number; words?: string }): JSX.Element {
  return (
    <span class="person" style={seatColours(useDrawer(seat))}>
      <SeatShape seat={seat} />
      {words && <Fitted text={words} />}
    </span>
  );
}
