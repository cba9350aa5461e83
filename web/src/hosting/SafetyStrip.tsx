import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { t } from "../i18n";
import type { Table } from "../protocol";
import { OpenDialog } from "../table/Dialogs";
import { Icon } from "../ui/Icon";
import { SHIELD } from "./icons";
import { safetyTitle } from "./Safeguards";
import { safeguardsOn } from "./safety";

export { default as styleSheet } from "./safety-strip.css?lazy";

/**
 * Tells a host who plays that safeguards are on, as they may be left from another day.
 * A game has no room for it, so there its style sheet marks the menu's button instead.
 */
export function Page({ table }: { table: Table }): JSX.Element {
  const open = useContext(OpenDialog);
  const names = safeguardsOn(table).map((name) => t(`safety.${name}`));
  return (
    <aside class="safety-strip" aria-label={t("safety.title")} hidden={table.phase !== "lobby"}>
      <button type="button" onClick={() => open("safety")}>
        <Icon path={SHIELD} />
        <span>
          <b>{safetyTitle(table)}</b> <small>{names.join(" · ")}</small>
        </span>
        <u>{t("safety.change")}</u>
      </button>
    </aside>
  );
}
