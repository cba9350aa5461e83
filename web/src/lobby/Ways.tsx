// Named ways to play. The table stores only settings, so the chosen way is the one that they match.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { deckName } from "../deck/words";
import { t } from "../i18n";
import type { DeckSummary, Settings } from "../protocol";
import { Icon } from "../ui/Icon";
import { CHILDREN, enterChildren, isForChildren, leaveChildren } from "./children";
import type { SettingsProps } from "./SettingsPanel";
import { limitInWords } from "./time-limit";

/**
 * Each has a string `way.ID`, and sets or puts back all that another one sets.
 * Several tables go with any of them, and so are a switch beside them.
 */
const WAYS = [
  { id: "classic", sets: { rounds: 4, shortShow: false } },
  { id: "quick", sets: { rounds: 2, shortShow: true } },
  { id: "children", sets: { rounds: 2, shortShow: false, ...CHILDREN } },
] as const satisfies { id: string; sets: Partial<Settings> }[];

type Way = (typeof WAYS)[number];

const ROUND_MINUTES = 5;
const SHORT_ROUND_MINUTES = 4;
const DUET_ROUND_MINUTES = 3;

function lengthOf({ rounds, shortShow, duet }: Settings): string {
  const each = duet ? DUET_ROUND_MINUTES : shortShow ? SHORT_ROUND_MINUTES : ROUND_MINUTES;
  return t("way.minutes", { minutes: rounds * each });
}

function wayOf(settings: Settings): Way | undefined {
  return WAYS.find(
    ({ id, sets }) =>
      (id === "children") === isForChildren(settings) &&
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

function Label(props: {
  id: Way["id"] | "own";
  settings: Settings;
  barred?: boolean;
}): JSX.Element {
  const { id, settings, barred } = props;
  const { rounds } = settings;
  const facts = id === "children" ? t("way.children.help") : t("way.rounds", { count: rounds });
  return (
    <span>
      <b>{t(`way.${id}`)}</b> <small>{facts}</small>{" "}
      <small>{barred ? t("way.noBots") : lengthOf(settings)}</small>
    </span>
  );
}

/** What else a player would want to know without unfolding the settings. */
function extrasOf(settings: Settings, decks: DeckSummary[]): string {
  const untold = wayOf(settings)?.id !== "children";
  return [
    untold && settings.deck && deckName(settings.deck, decks),
    untold && settings.gentle && t("settings.gentle"),
    settings.paper && t("settings.paper"),
    !settings.duet && settings.timePressure && t("settings.timePressure"),
    !settings.duet &&
      settings.timeLimitS &&
      `${t("settings.timeLimit")}: ${limitInWords(settings.timeLimitS)}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

export function Ways(
  props: SettingsProps & { mayChange: boolean; decks: DeckSummary[]; bots: boolean },
): JSX.Element {
  const { settings, change, mayChange } = props;
  const chosen = wayOf(settings);
  const extras = extrasOf(settings, props.decks);
  const choose = ({ id, sets }: Way): void =>
    change({
      ...(id === "children" ? enterChildren(settings) : leaveChildren(settings, props.decks)),
      ...sets,
    });
  // Bots do not know the picture cards.
  const isBarred = ({ id }: Way): boolean => props.bots && id === "children";
  // Children get no clock from several tables either: the host's last call ends a round.
  const clock = isForChildren(settings) && !settings.tables && { timeLimitS: settings.timeLimitS };
  return (
    <fieldset class="ways" aria-labelledby="settings">
      {mayChange &&
        WAYS.map((way) => (
          <label key={way.id} class={way === chosen ? "way chosen" : "way"}>
            <input
              type="radio"
              name="way"
              checked={way === chosen}
              disabled={isBarred(way)}
              onChange={() => choose(way)}
            />
            <Label id={way.id} barred={isBarred(way)} settings={{ ...settings, ...way.sets }} />
          </label>
        ))}
      {!(mayChange && chosen) && (
        <p class="way chosen told">
          <Label id={chosen?.id ?? "own"} settings={settings} />
        </p>
      )}
      {mayChange && (
        <label class={settings.tables ? "way switch chosen" : "way switch"}>
          <input
            type="checkbox"
            checked={settings.tables}
            onChange={() => change({ tables: !settings.tables, duet: false, ...clock })}
          />
          <b>{t("way.tables")}</b> <small>{t("way.tables.help")}</small>
        </label>
      )}
      {extras && <p class="hint">{extras}</p>}
    </fieldset>
  );
}
