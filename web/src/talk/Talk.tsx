import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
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
  const { noChat } = props.view.table;
  // What made the host switch it off must not return with it.
  useEffect(() => {
    if (noChat) props.session.conversation.restart();
  }, [noChat]);
  if (noChat) return null;
  return (
    <div class="talk">
      <TalkBar {...props} />
    </div>
  );
}
