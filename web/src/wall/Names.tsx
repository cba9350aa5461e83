import type { JSX } from "preact";
import { Fitted } from "../play/Fitted";
import { BotMark } from "../ui/BotMark";
import { seatColours } from "../ui/PlayerTag";
import type { Member } from "./crowd";
import { Packed } from "./Packed";
import { As, Face, seatOf } from "./Who";

/** Everyone's face and name, all of one size. */
export function Names({ people, label }: { people: Member[]; label: string }): JSX.Element {
  return (
    <Packed class="wall-names" count={people.length} cell={[7.8, 2.4]} largest={2.1} label={label}>
      {people.map((person) => (
        <li key={person.member} data-away={person.away} style={seatColours(seatOf(person))}>
          <Face person={person} />
          <Fitted text={person.name} />
          <As person={person}>
            <BotMark seat={0} name={person.name} />
          </As>
        </li>
      ))}
    </Packed>
  );
}
