import type { JSX } from "preact";
import { t } from "../i18n";
import type { Secret, Table } from "../protocol";
import { secretColumn } from "../terms/reading";
import { Term } from "../terms/Term";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { PENCIL } from "../ui/signs";

interface Props {
  table: Table;
  secret: Secret;
  onDraw: () => void;
  onGuess: () => void;
  onClose: () => void;
}

/** Comes before the guess that would freeze a sheet with nothing on it. */
export function BlankSheet({ table, secret, onDraw, onGuess, onClose }: Props): JSX.Element {
  return (
    <Dialog title={t("duet.blank")} onClose={onClose}>
      <p class="blank-sheet">
        <Term faces={table.holder ?? []} place={secret} column={secretColumn(table)} brief />
      </p>
      <p>{t("duet.blank.why")}</p>
      <div class="dialog-actions">
        <button type="button" class="button" onClick={onGuess}>
          {t("duet.blank.guess")}
        </button>
        <button type="button" class="button primary" autofocus onClick={onDraw}>
          <Icon path={PENCIL} />
          {t("duet.blank.draw")}
        </button>
      </div>
    </Dialog>
  );
}
