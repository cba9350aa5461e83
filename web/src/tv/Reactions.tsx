import type { JSX } from "preact";
import type { Session } from "../link/session";
import { Speaker } from "../talk/Line";
import { REACTIONS } from "../talk/reactions";

const MOST_RISING = 24;

/** Reactions float up the screen. Chat stays on the phones, where its readers can mute it. */
export function Reactions({ session }: { session: Session }): JSX.Element {
  const rising = session.chat.filter((line) => !line.old && line.text === undefined);
  return (
    <div class="tv-reactions" aria-hidden="true">
      {rising.slice(-MOST_RISING).map(({ id, member, seat, name, reaction = 0 }) => (
        <p key={id} style={{ left: `${4 + ((id * 37) % 84)}%` }}>
          <b>{REACTIONS[reaction]}</b>
          <Speaker seat={seat} name={name} member={member} />
        </p>
      ))}
    </div>
  );
}
