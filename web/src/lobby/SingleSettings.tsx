import type { JSX } from "preact";
import { type Key, t } from "../i18n";
import type { Settings, View } from "../protocol";
import { hasBots, playersOf } from "../table/screen";
import { CardsRow } from "./CardsRow";
import type { SettingsProps } from "./SettingsPanel";
import { limitInWords } from "./time-limit";

const LEVELS = [1, 2, 3, 4] as const;
const ROUNDS = [1, 2, 3, 4, 5, 6, 7, 8];
const SWITCHES = [
  "smallTables",
  "shortShow",
  "gentle",
  "learning",
  "timePressure",
  "countdowns",
  "paper",
] as const;
const TIME_LIMITS_S = [0, 60, 90, 120, 180, 300, 600];

export { default as styleSheet } from "./settings.css?lazy";

type Switch = (typeof SWITCHES)[number];

/** R23 and R24 have no black sheep to spare anyone, and no black token to race for. */
function applies(key: Switch, { tables, gentle, duet }: Settings): boolean {
  if (key === "smallTables") return tables;
  return !(gentle || duet) || (key !== "learning" && key !== "timePressure");
}

function helpOn(key: Switch, { duet }: Settings): Key {
  return duet && key === "gentle" ? "duet.gentle.help" : `settings.${key}.help`;
}

/** Whether the levels are those that the server gives that many rounds (R20). */
function climbEvenly(levels: number[]): boolean {
  const steps = Math.max(levels.length, LEVELS.length);
  return levels.every((level, round) => level === 1 + Math.floor((round * LEVELS.length) / steps));
}

function Rounds({ settings, change }: SettingsProps): JSX.Element {
  const choose = (rounds: number): void => {
    const old = settings.levels;
    // Levels that the host has chosen stay, and further rounds are like the last.
    const levels = Array.from({ length: rounds }, (_, round) => old[round] ?? old.at(-1) ?? 1);
    change(climbEvenly(old) ? { rounds } : { rounds, levels });
  };
  return (
    <div class="setting">
      <label for="rounds">
        <b>{t("settings.rounds")}</b>
        {!settings.duet && <small>{t("settings.rounds.help")}</small>}
      </label>
      <select
        id="rounds"
        class="field"
        value={settings.rounds}
        onChange={(event) => choose(Number(event.currentTarget.value))}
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
        {[...new Set([...TIME_LIMITS_S, timeLimitS])]
          .sort((a, b) => a - b)
          .map((seconds) => (
            <option key={seconds} value={seconds}>
              {limitInWords(seconds)}
            </option>
          ))}
      </select>
    </div>
  );
}

export function Page({ settings, change, view }: SettingsProps & { view: View }): JSX.Element {
  const few = settings.tables ? settings.smallTables : playersOf(view.table).length < 5;
  const switches = SWITCHES.filter((key) => applies(key, settings));
  const flip = (key: Switch, on: boolean): void =>
    change(key === "gentle" && on ? { gentle: true, timePressure: false } : { [key]: on });
  const barred = hasBots(view.table) && "paper";
  const mayChange = view.you.may.includes("configure");
  return (
    <fieldset class="stack" disabled={!mayChange} aria-label={t("settings.all")}>
      <Rounds settings={settings} change={change} />
      <Levels settings={settings} change={change} />
      <CardsRow settings={settings} change={change} view={view} />
      {switches.map((key) => (
        <label key={key} class="setting">
          <span>
            <b>{t(`settings.${key}`)}</b>
            <small>{t(key === barred ? "bot.noPaper" : helpOn(key, settings))}</small>
            {key === "timePressure" && few && <small class="caution">{t("learn.tight")}</small>}
          </span>
          <input
            type="checkbox"
            checked={settings[key] ?? false}
            disabled={key === barred}
            onChange={(event) => flip(key, event.currentTarget.checked)}
          />
        </label>
      ))}
      {!settings.duet && <TimeLimit settings={settings} change={change} />}
    </fieldset>
  );
}
