import type { JSX } from "preact";
import { lazy } from "../lazy";
import type { ScreenProps } from "../table/screen";

const TalkBar = lazy(
  () => import("./TalkBar"),
  () => null,
);

/** One row for chat and reactions. It has its height before its code has come. */
export function Talk(props: ScreenProps): JSX.Element {
  return (
    <div class="talk">
      <TalkBar {...props} />
    </div>
  );
}
