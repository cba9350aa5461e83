import type { JSX } from "preact";
import { lazy } from "../lazy";
import type { ScreenProps } from "../table/screen";

export interface TalkProps extends ScreenProps {
  /** Begins with the reactions laid out. */
  reacting?: boolean;
}

const TalkBar = lazy(
  () => import("./TalkBar"),
  () => null,
);

/** One row for chat and reactions. It has its height before its code has come. */
export function Talk(props: TalkProps): JSX.Element | null {
  if (props.view.table.noChat) return null;
  return (
    <div class="talk">
      <TalkBar {...props} />
    </div>
  );
}
