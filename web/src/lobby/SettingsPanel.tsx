import type { JSX } from "preact";
import { t } from "../i18n";
import type { Settings } from "../protocol";
import { hasBots, playersOf, type ScreenProps } from "../table/screen";
import { CardsRow } from "./CardsRow";

const LEVELS = [1, 2, 3, 4] as const;
const ROUNDS = [1, 2, 3, 4, 5, 6, 7, 8];
const SWITCHES = ["learning", "timePressure", "countdowns", "paper"] as const;
const TIME_LIMITS_S = [0, 60, 90, 120, 180, 300, 600];

export interface SettingsProps {
  settings: Settings;
  change: (settings: Partial<Settings>) => void;
}

/** The server sets the levels to go with the number. */
function Rounds({ settings, change }: SettingsProps): JSX.Element {
  return (
    <div class="setting">
      <label for="rounds">
        <b>{t("settings.rounds")}</b>
        <small>{t("settings.rounds.help")}</small>
      </label>
      <select
        id="rounds"
        class="field"
        value={settings.rounds}
        onChange={(event) => change({ rounds: Number(event.currentTarget.value) })}
      >
        {ROUNDS.map((rounds) => (
          <option key={rounds}>{rounds}</option>
        ))}
      </select>
    </div>
  );
}

function Levels({ settings: { levels }, change }: SettingsProps): JSX.Element {
  const choose = (round: number, level: number): void =>
    change({
      rounds: levels.length,
      levels: levels.map((old, index) => (index === round ? level : old)),
    });
  return (
    <div class="levels">
      {levels.map((chosen, round) => (
        <div key={round} style={{ background: `var(--level-${chosen})` }}>
          <label class="level-round" for={`level-${round}`}>
            {t("common.round", { round: round + 1 })}
          </label>
          <select
            id={`level-${round}`}
            value={chosen}
            onChange={(event) => choose(round, Number(event.currentTarget.value))}
          >
            {LEVELS.map((level) => (
              <option key={level} value={level}>
                {t(`level.${level}`)}
              </option>
            ))}
          </select>
        </div>
      ))}
    </div>
  );
}

function limitInWords(seconds: number): string {
  if (seconds === 0) return t("settings.timeLimit.none");
  return seconds % 60 ? `${seconds} s` : `${seconds / 60} min`;
}

function TimeLimit({ settings: { timeLimitS }, change }: SettingsProps): JSX.Element {
  return (
    <div class="setting">
      <label for="time-limit">
        <b>{t("settings.timeLimit")}</b>
        <small>{t("settings.timeLimit.help")}</small>
      </label>
      <select
        id="time-limit"
        class="field"
        value={timeLimitS}
        onChange={(event) => change({ timeLimitS: Number(event.currentTarget.value) })}
      >
        {[...new Set([...TIME_LIMITS_S, timeLimitS])].map((seconds) => (
          <option key={seconds} value={seconds}>
            {limitInWords(seconds)}
          </option>
        ))}
      </select>
    </div>
  );
}

export function SettingsPanel({ session, view }: ScreenProps): JSX.Element {
  // Changes on their way count already, so that a second one builds on the first.
  const unconfirmed = session.pending.filter((command) => command.type === "configure");
  const settings: Settings = Object.assign({}, view.table.settings, ...unconfirmed);
  const change: SettingsProps["change"] = (changed) =>
    session.send({ type: "configure", ...changed });
  const few = playersOf(view.table).length < 5;
  const barred = hasBots(view.table) && "paper";
  const mayChange = view.you.may.includes("configure");
  return (
    <fieldset class="panel stack settings" disabled={!mayChange} aria-labelledby="settings">
      <h2 id="settings">{t(mayChange ? "settings.title" : "settings.byHost")}</h2>
      <Rounds settings={settings} change={change} />
      <Levels settings={settings} change={change} />
      <CardsRow settings={settings} change={change} view={view} />
      {SWITCHES.map((key) => (
        <label key={key} class="setting">
          <span>
            <b>{t(`settings.${key}`)}</b>
            <small>{t(key === barred ? "bot.noPaper" : `settings.${key}.help`)}</small>
            {key === "timePressure" && few && <small class="caution">{t("learn.tight")}</small>}
          </span>
          <input
            type="checkbox"
            checked={settings[key]}
            disabled={key === barred}
            onChange={(event) => change({ [key]: event.currentTarget.checked })}
          />
        </label>
      ))}
      <TimeLimit settings={settings} change={change} />
    </fieldset>
  );
}
