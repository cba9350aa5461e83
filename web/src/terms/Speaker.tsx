import type { JSX } from "preact";
import { useChanges } from "../feel/changes";
import { t } from "../i18n";
import type { Secret, Table } from "../protocol";
import { Icon } from "../ui/Icon";
import { SPEECH } from "./icons";
import { speakerOf } from "./speech";
import type { Column } from "./words";

interface Props {
  table: Table;
  place: Secret;
  column?: Column;
  label?: string;
}

/** From the deal on, nothing else speaks a term: the others may be listening. */
export function Speaker({ table, place, column = "both", label }: Props): JSX.Element | null {
  useChanges();
  const speak = speakerOf(table, place, column);
  if (!speak) return null;
  return (
    <button
      type="button"
      class="speaker"
      data-repeats
      aria-label={label ?? t("terms.speak")}
      onClick={speak}
    >
      <Icon path={SPEECH} />
    </button>
  );
}
