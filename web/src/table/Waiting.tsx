import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { isolate, t } from "../i18n";
import { Languages } from "../language/Languages";
import { rescueFocus } from "../ui/focus";
import { Message } from "../ui/Message";
import { prospect } from "./prospect";
import { hostName, type ScreenProps } from "./screen";

/** For someone who has yet to be let in, or to get their seat back. Their name may be a made-up one. */
export function Page({ session, view }: ScreenProps): JSX.Element {
  const { table, you } = view;
  const title = t(you.reclaim ? "reclaim.title" : "hosting.waiting", {
    name: isolate(you.name ?? ""),
  });
  useLayoutEffect(() => rescueFocus(), []);
  return (
    <Message mood="asleep" title={title}>
      <p class="hint" role="status">
        {you.reclaim ? prospect(view) : t("hosting.waiting.help", { name: hostName(table) })}
      </p>
      <button type="button" class="button" onClick={() => session.send({ type: "leave" })}>
        {t("common.cancel")}
      </button>
      <Languages />
    </Message>
  );
}
