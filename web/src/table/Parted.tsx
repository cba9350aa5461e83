import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../i18n";
import { rescueFocus } from "../ui/focus";
import { Message } from "../ui/Message";
import type { Parting } from "./parting";

export function Page({ reason, onRead }: Parting): JSX.Element {
  useLayoutEffect(() => rescueFocus(), []);
  return (
    <Message
      mood={reason === "deskMoved" ? "asleep" : "sheepish"}
      title={t(`hosting.${reason}`)}
      text={t(`hosting.${reason}.help`)}
    >
      <button type="button" class="button primary big" onClick={onRead}>
        {t("common.dismiss")}
      </button>
    </Message>
  );
}
