// Named ways to play. The table stores only settings, so the chosen way is the one that they match.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { deckName } from "../deck/words";
import { t } from "../i18n";
import type { DeckSummary, Settings } from "../protocol";
import { Icon } from "../ui/Icon";
import type { SettingsProps } from "./SettingsPanel";
import { limitInWords } from "./time-limit";

/**
 * Each has a string `way.ID`, and sets all that another one sets.
 * Several tables go with any of them, and so are a switch beside them.
 */
const WAYS = [
  { id: "classic", sets: { rounds: 4, shortShow: false } },
  { id: "quick", sets: { rounds: 2, shortShow: true } },
] as const satisfies { id: string; sets: Partial<Settings> }[];

const ROUND_MINUTES = 5;
const SHORT_ROUND_MINUTES = 4;

function lengthOf({ rounds, shortShow }: Settings): string {
  return t("way.minutes", { minutes: rounds * (shortShow ? SHORT_ROUND_MINUTES : ROUND_MINUTES) });
}

function wayOf(settings: Settings): (typeof WAYS)[number] | undefined {
  return WAYS.find(({ sets }) =>
    Object.entries(sets).every(([key, value]) => settings[key as keyof Settings] === value),
  );
}

/**
 * Clings to the lower edge while the ways, which follow it, lie below.
 * It only scrolls, so keyboards and screen readers have no use for it.
 */
export function WayCue({ settings }: { settings: Settings }): JSX.Element {
  const cue = useRef<HTMLDivElement>(null);
  const [reached, setReached] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) =>
      setReached(entries.at(-1)?.isIntersecting ?? false),
    );
    observer.observe(cue.current?.nextElementSibling as Element);
    return () => observer.disconnect();
  }, []);
  return (
    <div
      ref={cue}
      style={{ visibility: reached ? "hidden" : "visible" }}
      class="way-cue"
      aria-hidden="true"
      onClick={(event) =>
        event.currentTarget.nextElementSibling?.scrollIntoView({ behavior: "smooth" })
      }
    >
      {t(`way.${wayOf(settings)?.id ?? "own"}`)} · {lengthOf(settings)}
      <Icon path="M5 9l7 7 7-7" />
    </div>
  );
}

function Label({ name, settings }: { name: string; settings: Settings }): JSX.Element {
  const { rounds } = settings;
  return (
    <span>
      <b>{name}</b> <small>{t(rounds > 1 ? "way.rounds" : "way.round", { rounds })}</small>{" "}
      <small>{lengthOf(settings)}</small>
    </span>
  );
}

/** What else a player would want to know without unfolding the settings. */
function extrasOf(settings: Settings, decks: DeckSummary[]): string {
  return [
    settings.deck && deckName(settings.deck, decks),
    settings.paper && t("settings.paper"),
    settings.timePressure && t("settings.timePressure"),
    settings.timeLimitS && `${t("settings.timeLimit")}: ${limitInWords(settings.timeLimitS)}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

export function Ways(
  props: SettingsProps & { mayChange: boolean; decks: DeckSummary[] },
): JSX.Element {
  const { settings, change, mayChange } = props;
  const chosen = wayOf(settings);
  const extras = extrasOf(settings, props.decks);
  return (
    <fieldset class="ways" aria-labelledby="settings">
      {mayChange &&
        WAYS.map((way) => (
          <label key={way.id} class={way === chosen ? "way chosen" : "way"}>
            <input
              type="radio"
              name="way"
              checked={way === chosen}
              onChange={() => change(way.sets)}
            />
            <Label name={t(`way.${way.id}`)} settings={{ ...settings, ...way.sets }} />
          </label>
        ))}
      {!(mayChange && chosen) && (
        <p class="way chosen told">
          <Label name={t(`way.${chosen?.id ?? "own"}`)} settings={settings} />
        </p>
      )}
      {mayChange && (
        <label class={settings.tables ? "way wide chosen" : "way wide"}>
          <input
            type="checkbox"
            checked={settings.tables}
            onChange={() => change({ tables: !settings.tables })}
          />
          <b>{t("way.tables")}</b> <small>{t("way.tables.help")}</small>
        </label>
      )}
      {extras && <p class="hint">{extras}</p>}
    </fieldset>
  );
}
