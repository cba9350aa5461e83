import type { JSX } from "preact";
import { GuestAvatar } from "../avatar/Avatar";
import { t } from "../i18n";
import { ROBOT } from "../ui/BotMark";
import { Icon } from "../ui/Icon";
import type { Someone } from "./people";

/** A name with its avatar. Unlike a player's tag, it is not tied to the seats of one table. */
export function Name({ person }: { person: Someone }): JSX.Element {
  return (
    <span class="player-tag host-name">
      <GuestAvatar member={person.member} />
      <bdi>{person.name}</bdi>
      {Boolean(person.bot) && (
        <span role="img" aria-label={t("bot.title")}>
          <Icon path={ROBOT} />
        </span>
      )}
    </span>
  );
}
