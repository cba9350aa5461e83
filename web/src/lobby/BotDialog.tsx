import type { JSX } from "preact";
import { t } from "../i18n";
import { BotCredit } from "../learn/BotCredit";
import { errorText } from "../table/errors";
import type { ScreenProps } from "../table/screen";
import { Dialog } from "../ui/Dialog";
import { Strengths } from "./Strengths";

export { default as styleSheet } from "./bots.css?lazy";

export function Page(props: ScreenProps & { seat?: number; onClose: () => void }): JSX.Element {
  const { session, view, seat, onClose } = props;
  const allowed = view.you.may.includes("addBot");
  const add = (strength: number): void => {
    session.send({ type: "addBot", strength, seat });
    onClose();
  };
  return (
    <Dialog title={t("bot.add")} onClose={onClose}>
      {allowed ? (
        <p>{t("addBot.lead")}</p>
      ) : (
        <p class="problem">
          {errorText("bots_need_their_cards")} {t("addBot.remedy")}
        </p>
      )}
      <Strengths disabled={!allowed} choose={add} />
      <BotCredit />
    </Dialog>
  );
}
