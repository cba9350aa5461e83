import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { isolate, t } from "../i18n";
import { rescueFocus } from "../ui/focus";
import { Languages } from "../ui/Languages";
import { Message } from "../ui/Message";
import { hostName, type ScreenProps } from "./screen";

/** For someone whom the host has yet to let in. It says their name, which may be a made-up one. */
export function Page({ session, view: { table, you } }: ScreenProps): JSX.Element {
  useLayoutEffect(() => rescueFocus(), []);
  return (
    <Message mood="asleep" title={t("hosting.waiting", { name: isolate(you.name ?? "") })}>
      <p class="hint" role="status">
        {t("hosting.waiting.help", { name: hostName(table) })}
      </p>
      <button type="button" class="button" onClick={() => session.send({ type: "leave" })}>
        {t("common.cancel")}
      </button>
      <Languages />
    </Message>
  );
}
