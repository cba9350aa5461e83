import type { JSX } from "preact";
import { t } from "../i18n";
import { lazy } from "../lazy";
import type { Settings } from "../protocol";
import { hasBots, type ScreenProps } from "../table/screen";
import { Icon } from "../ui/Icon";
import { Ways } from "./Ways";

export interface SettingsProps {
  settings: Settings;
  change: (settings: Partial<Settings>) => void;
}

const SingleSettings = lazy(
  () => import("./SingleSettings"),
  () => <p class="hint">{t("missing.help")}</p>,
);

export function SettingsPanel({ session, view }: ScreenProps): JSX.Element {
  // Changes on their way count already, so that a second one builds on the first.
  const unconfirmed = session.pending.filter((command) => command.type === "configure");
  const settings: Settings = Object.assign({}, view.table.settings, ...unconfirmed);
  const change: SettingsProps["change"] = (changed) =>
    session.send({ type: "configure", ...changed });
  const mayChange = view.you.may.includes("configure");
  return (
    <section class="panel stack settings">
      <h2 id="settings">{t(mayChange ? "settings.title" : "settings.byHost")}</h2>
      <Ways
        settings={settings}
        change={change}
        mayChange={mayChange}
        decks={view.table.decks}
        bots={hasBots(view.table)}
      />
      <details class="more-settings">
        <summary>
          {t(mayChange ? "settings.more" : "settings.all")}
          <Icon path="M5 9l7 7 7-7" />
        </summary>
        <SingleSettings settings={settings} change={change} view={view} />
      </details>
    </section>
  );
}
