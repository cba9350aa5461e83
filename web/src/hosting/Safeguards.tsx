import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import type { ScreenProps } from "../table/screen";
import { Confirm } from "../ui/Dialog";
import { Switch } from "./Switch";
import { SAFEGUARDS, type Safeguard, type Safety, safeguardsOn, setSafeguard } from "./safety";

/** The command sets all five, so each tap builds on the last one that is still on its way. */
function wantedSafety({ session, view }: ScreenProps): Safety {
  const sent = session.pending.filter((command) => command.type === "safety").at(-1);
  const on = safeguardsOn(sent ?? (session.view ?? view).table);
  return Object.fromEntries(on.map((name) => [name, true]));
}

export function safetyTitle(safety: Safety): string {
  const count = safeguardsOn(safety).length;
  return t(count > 0 ? "safety.count" : "safety.title", { count });
}

export function Safeguards(props: ScreenProps): JSX.Element {
  const [asking, setAsking] = useState(false);
  const wanted = wantedSafety(props);
  const set = (name: Safeguard, on: boolean): void =>
    setSafeguard(props.session, wantedSafety(props), name, on);
  // In a game, a slip would take everyone's name out of its results.
  const isGrave = (name: Safeguard, on: boolean): boolean =>
    name === "madeUpNames" && on && props.view.table.phase !== "lobby";
  return (
    <div class="safeguards">
      {SAFEGUARDS.map((name) => (
        <Switch
          key={name}
          label={t(`safety.${name}`)}
          help={t(`safety.${name}.help`)}
          on={wanted[name] ?? false}
          onChange={(on) => (isGrave(name, on) ? setAsking(true) : set(name, on))}
        />
      ))}
      <p class="hint">{t("safety.remembered")}</p>
      {asking && (
        <Confirm
          title={t("safety.madeUpNames")}
          label={t("hosting.confirm")}
          onConfirm={() => set("madeUpNames", true)}
          onClose={() => setAsking(false)}
        >
          {t("safety.madeUpNames.warning")}
        </Confirm>
      )}
    </div>
  );
}
