// R22: players mark the words that they do not know, and the host sees how many did.
import type { ComponentProps } from "preact";
import { t } from "../i18n";
import type { Secret } from "../protocol";
import type { ScreenProps } from "../table/screen";
import type { Holder } from "../terms/Holder";
import { isAt } from "../terms/words";

type Marks = Pick<ComponentProps<typeof Holder>, "marked" | "note" | "onChoose">;

/** A tap shows at once, whatever the line. */
function ownMarks({ session, view }: ScreenProps): Marks {
  let marked = view.you.unknown ?? [];
  for (const command of session.pending) {
    if (command.type !== "unknown") continue;
    marked = marked.filter((mark) => !isAt(mark, command));
    if (command.on) marked.push(command);
  }
  const isMarked = (place: Secret): boolean => marked.some((mark) => isAt(mark, place));
  return {
    marked,
    onChoose: (place) => session.send({ type: "unknown", ...place, on: !isMarked(place) }),
    note: (place) =>
      isMarked(place) && (
        <span class="unknown" aria-hidden="true">
          ?
        </span>
      ),
  };
}

/** What the holder needs for it in this viewer's preview. */
export function unknownMarks(props: ScreenProps): Marks {
  const { you, overview } = props.view;
  if (!overview) return you.may.includes("unknown") ? ownMarks(props) : {};
  return {
    note: (place) => {
      const count = overview.unknown.find((word) => isAt(word, place))?.count ?? 0;
      return (
        count > 0 && (
          <span class="unknown" role="img" aria-label={t("crowd.unknown.count", { count })}>
            {count}×
          </span>
        )
      );
    },
  };
}
