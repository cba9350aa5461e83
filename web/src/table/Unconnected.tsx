import type { JSX } from "preact";
import { isKey, t } from "../i18n";
import { Losses } from "../link/Losses";
import type { Session } from "../link/session";
import { Doors } from "../start/Doors";
import { Message } from "../ui/Message";
import { errorText } from "./errors";

interface Props {
  session: Session;
  code: string;
}

/** Why the server turns us away for now. Empty if it has not said, or a proxy has spoken instead. */
export function whyWaiting({ waitReason }: Session): string {
  const key = `error.${waitReason}`;
  return isKey(key) ? t(key) : "";
}

function Explanation({ session, code }: Props): JSX.Element {
  const reason = session.closedReason;
  const why = whyWaiting(session);
  if (why) return <Message mood="asleep" title={why} text={t("link.reconnecting")} />;
  if (session.status === "blocked") {
    return <Message mood="sheepish" title={t("link.blocked")} text={t("link.blocked.help")} />;
  }
  if (session.stalledAtMs !== null) {
    return <Message mood="asleep" title={t("link.stalled")} text={t("link.stalled.help")} />;
  }
  if (session.status !== "closed") return <Message mood="asleep" title={t("link.connecting")} />;
  if (reason === "no_room") {
    return (
      <Message mood="sheepish" title={t("link.noRoom", { code })} text={t("link.noRoom.help")}>
        <Doors />
      </Message>
    );
  }
  if (reason === "room_closed") {
    return (
      <Message mood="sheepish" title={t("link.roomClosed")} text={t("error.room_closed")}>
        <a class="button primary big" href="./">
          {t("common.home")}
        </a>
      </Message>
    );
  }
  const replaced = reason === "replaced";
  return (
    <Message
      mood={replaced ? "asleep" : "sheepish"}
      title={t(replaced ? "link.replaced" : "link.closed")}
      text={replaced ? t("link.replaced.help") : errorText(reason ?? "")}
    >
      {reason !== "banned" && (
        <button type="button" class="button primary big" onClick={() => session.takeOver()}>
          {t(replaced ? "link.takeOver" : "link.retry")}
        </button>
      )}
      <a class="button" href="./">
        {t("common.home")}
      </a>
    </Message>
  );
}

/** Why there is no table to show, and the way on from here. */
export function Unconnected(props: Props): JSX.Element {
  const { session } = props;
  return (
    <>
      <Explanation {...props} />
      {session.status === "closed" && session.losses.untold.length > 0 && (
        <div class="toasts">
          <Losses session={session} />
        </div>
      )}
    </>
  );
}
