import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { lazy, MissingDialog } from "../lazy";
import { Icon } from "../ui/Icon";

const FLAG = "M5 21V4h13l-3 4.5 3 4.5H5";

export const ReportDialog = lazy(() => import("./ReportDialog"), MissingDialog);

/** What can be reported from where the reader is. */
export interface Reportable {
  /** Of a room, a gallery or a challenge. */
  path: string;
  names: string[];
  /** The round whose drawings are on show, if it is only one. */
  round?: number;
  /** Set if it is about this person's drawing, so that nothing is left to choose. */
  artist?: string;
}

export function ReportLink({ onClick }: { onClick: () => void }): JSX.Element {
  return (
    <button type="button" onClick={onClick}>
      <Icon path={FLAG} />
      {t("report.open")}
    </button>
  );
}

/** Goes in a line of small print. */
export function ReportButton(props: Reportable): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <div class="small-print">
        <ReportLink onClick={() => setOpen(true)} />
      </div>
      {isOpen && <ReportDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
