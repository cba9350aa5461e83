import type { JSX } from "preact";
import { t } from "../i18n";
import { ROBOT } from "../ui/BotMark";
import { Icon } from "../ui/Icon";

const STRENGTHS = [1, 2, 3] as const;

/** A button for each strength of a bot. */
export function Strengths(props: {
  disabled?: boolean;
  choose: (strength: number) => void;
}): JSX.Element {
  return (
    <>
      {STRENGTHS.map((strength) => (
        <button
          key={strength}
          type="button"
          class="button strength"
          disabled={props.disabled}
          onClick={() => props.choose(strength)}
        >
          <span style={{ background: `var(--level-${strength})` }}>
            <Icon path={ROBOT} />
          </span>
          <b>{t(`bot.${strength}`)}</b> <small>{t(`addBot.${strength}`)}</small>
        </button>
      ))}
    </>
  );
}
