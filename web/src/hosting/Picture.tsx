import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { isolate, t } from "../i18n";
import { Drawing } from "../ink/Drawing";
import { OVERVIEW_PLAY_OUT_MS } from "../ink/pace";
import type { ScreenProps } from "../table/screen";
import { Icon } from "../ui/Icon";
import { PENCIL } from "../ui/signs";
import { Withheld } from "../ui/Withheld";
import { Lookout } from "./lookout";
import { type Drawer, sheetOf } from "./people";

interface Props extends ScreenProps {
  person: Drawer;
  /** Paints each batch of ink in one go, which is far less work for a hundred sheets. */
  jumps?: boolean;
}

/** Someone's drawing. A blanked one is covered here too, as the host's screen may be on show. */
export function Picture({ person, jumps, ...screen }: Props): JSX.Element {
  const session = useContext(Lookout) ?? screen.session;
  if (person.blanked)
    return (
      <span class="host-picture">
        <Withheld />
      </span>
    );
  if (screen.view.table.settings.paper)
    return (
      <span class="host-picture on-real-paper">
        <Icon path={PENCIL} />
      </span>
    );
  return (
    <span class="host-picture">
      <Drawing
        sheet={sheetOf({ ...screen, session }, person)}
        seat={person.seat}
        label={t("play.drawingOf", { name: isolate(person.name) })}
        playOutMs={jumps ? 1 : OVERVIEW_PLAY_OUT_MS}
      />
    </span>
  );
}
