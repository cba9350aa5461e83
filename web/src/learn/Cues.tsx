// The hints of a gentle round, without words. Its style sheet says when each is due.

import type { JSX } from "preact";
import { Icon } from "../ui/Icon";
import { HAND, PENCIL } from "../ui/signs";

export { default as styleSheet } from "./cues.css?lazy";

/** @param pointing whether the first guess of the game is still to be made */
export function Page({ pointing }: { pointing: boolean }): JSX.Element {
  return (
    <>
      <div class="cue cue-draw">
        <Icon path={PENCIL} />
      </div>
      {pointing && (
        <div class="cue cue-guess">
          <Icon path={HAND} />
        </div>
      )}
    </>
  );
}
