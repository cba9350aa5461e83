import type { JSX } from "preact";
import { t } from "../i18n";
import { MenuButton } from "../table/MenuButton";
import { playersOf, type ScreenProps } from "../table/screen";
import { Message } from "../ui/Message";
import { PlayerTag } from "../ui/PlayerTag";
import { obstacleAt } from "./Join";

/** A member without a seat waits here until the lobby has one. */
export function Guest({ session, view }: ScreenProps): JSX.Element {
  const [free] = view.you.targets.sit;
  const obstacle = obstacleAt(view.table) ?? "full";
  return (
    <Message
      mood={free === undefined ? "asleep" : "happy"}
      title={t(free === undefined ? "guest.title" : "guest.free")}
      text={free === undefined ? t(`guest.${obstacle}`, { round: view.table.round }) : undefined}
      corner={<MenuButton session={session} view={view} />}
    >
      <ul class="panel company">
        {playersOf(view.table).map(({ seat, name }) => (
          <li key={seat}>
            <PlayerTag seat={seat} name={name} />
          </li>
        ))}
      </ul>
      {free !== undefined && (
        <button
          type="button"
          class="button primary big"
          onClick={() => session.send({ type: "sit", seat: free })}
        >
          {t("join.sit")}
        </button>
      )}
    </Message>
  );
}
