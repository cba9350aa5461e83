import type { JSX } from "preact";
import { t } from "../i18n";
import { BotCredit } from "../learn/BotCredit";
import { errorText } from "../table/errors";
import type { ScreenProps } from "../table/screen";
import { ROBOT } from "../ui/BotMark";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";

export { default as styleSheet } from "./bots.css?lazy";

const STRENGTHS = [1, 2, 3] as const;

export function Page(props: ScreenProps & { seat: number; onClose: () => void }): JSX.Element {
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
      {STRENGTHS.map((strength) => (
        <button
          key={strength}
          type="button"
          class="button strength"
          disabled={!allowed}
          onClick={() => add(strength)}
        >
          <span style={{ background: `var(--level-${strength})` }}>
            <Icon path={ROBOT} />
          </span>
          <b>{t(`bot.${strength}`)}</b> <small>{t(`addBot.${strength}`)}</small>
        </button>
      ))}
      <BotCredit />
    </Dialog>
  );
}
