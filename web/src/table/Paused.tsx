import type { JSX } from "preact";
import { t } from "../i18n";
import { Message } from "../ui/Message";
import { MenuButton } from "./MenuButton";
import { hostName, type ScreenProps } from "./screen";

/** R17: covers the table while the host's pause lasts. */
export function Paused({ session, view }: ScreenProps): JSX.Element {
  const mayResume = view.you.may.includes("pause");
  return (
    <div class="paused">
      <Message
        mood="asleep"
        title={t("hosting.paused")}
        text={mayResume ? undefined : t("hosting.resumes", { name: hostName(view.table) })}
        corner={<MenuButton />}
      >
        {mayResume && (
          <button
            type="button"
            class="button primary big"
            onClick={() => session.send({ type: "pause", on: false })}
          >
            {t("hosting.resume")}
          </button>
        )}
      </Message>
    </div>
  );
}
