import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { lazy, MissingDialog } from "../lazy";
import type { ScreenProps } from "../table/screen";
import { ROBOT } from "../ui/BotMark";
import { Icon } from "../ui/Icon";

const BotDialog = lazy(() => import("./BotDialog"), MissingDialog);

/** For a lobby of several tables, which has no empty seat to tap. */
export function AddBot(props: ScreenProps): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  if (!props.view.you.may.includes("addBot")) return null;
  return (
    <>
      <button type="button" class="button quiet" onClick={() => setOpen(true)}>
        <Icon path={ROBOT} />
        {t("bot.add")}
      </button>
      {isOpen && <BotDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
