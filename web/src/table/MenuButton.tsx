import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { t } from "../i18n";
import { Icon } from "../ui/Icon";
import { OpenDialog } from "./Dialogs";

const BARS = "M4 7h16M4 12h16M4 17h16";

export function MenuButton(): JSX.Element {
  const open = useContext(OpenDialog);
  return (
    <button
      type="button"
      class="button quiet menu-button"
      aria-label={t("menu.title")}
      onClick={() => open("menu")}
    >
      <Icon path={BARS} />
    </button>
  );
}
