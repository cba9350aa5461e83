import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { Icon } from "../ui/Icon";
import { announceChange } from "./changes";
import { isMuted, setMuted } from "./sound";
import { isDark, setDark } from "./theme";

const SPEAKER = "M3 9v6h4l5 4V5L7 9z";
const WAVES = "M16 9q2 3 0 6M19 6q4 6 0 12";
const SILENCE = "M16 9.5l5 5M21 9.5l-5 5";
const MOON = "M20 14A8.5 8.5 0 1110 4a7 7 0 0010 10z";

interface SwitchProps {
  label: string;
  icon: (on: boolean) => string;
  read: () => boolean;
  write: (on: boolean) => void;
}

export function Switch({ label, icon, read, write }: SwitchProps): JSX.Element {
  const [on, setOn] = useState(read);
  const toggle = (): void => {
    write(!on);
    setOn(!on);
    announceChange();
  };
  return (
    <button type="button" class="button quiet" role="switch" aria-checked={on} onClick={toggle}>
      <Icon path={icon(on)} />
      {label}
    </button>
  );
}

let ofScreen: JSX.Element | null = null;

/** Adds preferences that matter only while the calling screen is on show. */
export function useScreenPreferences(preferences: JSX.Element): void {
  useLayoutEffect(() => {
    ofScreen = preferences;
    return () => {
      ofScreen = null;
    };
  });
}

export function Preferences(): JSX.Element {
  return (
    <div class="preferences">
      <Switch
        label={t("feel.sound")}
        icon={(on) => SPEAKER + (on ? WAVES : SILENCE)}
        read={() => !isMuted()}
        write={(on) => setMuted(!on)}
      />
      <Switch label={t("feel.dark")} icon={() => MOON} read={isDark} write={setDark} />
      {ofScreen}
    </div>
  );
}
