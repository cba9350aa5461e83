// "With children" sets more than the other ways to play do, so leaving it has more to put back.
import type { DeckSummary, Settings } from "../protocol";

export const CHILDREN = {
  deck: "pictures",
  mixed: false,
  gentle: true,
  timeLimitS: 0,
  timePressure: false,
  countdowns: false,
  smallTables: true,
} satisfies Partial<Settings>;

/** What several tables bring with them (R22). */
const TABLES_LIMIT_S = 150;

/** The settings that it replaced. After a reload, or for another host, the defaults stand in. */
let replaced: Settings | undefined;

export function isForChildren({ gentle, deck }: Settings): boolean {
  return gentle && deck === CHILDREN.deck;
}

export function enterChildren(settings: Settings): Partial<Settings> {
  if (!isForChildren(settings)) replaced ??= settings;
  return CHILDREN;
}

/** Whatever the host has changed since stays. */
export function leaveChildren(settings: Settings, decks: DeckSummary[]): Partial<Settings> {
  const old = replaced;
  replaced = undefined;
  if (!old && !isForChildren(settings)) return {};
  const usualLimitS = settings.tables ? TABLES_LIMIT_S : 0;
  const before: Pick<Settings, keyof typeof CHILDREN> = {
    deck: decks.find(({ id }) => id === old?.deck)?.id ?? "",
    mixed: old?.mixed ?? false,
    gentle: false,
    timeLimitS: old?.tables === settings.tables ? old.timeLimitS : usualLimitS,
    timePressure: old?.timePressure ?? false,
    countdowns: old?.countdowns ?? true,
    smallTables: old?.smallTables ?? false,
  };
  const isUntouched = (key: keyof typeof CHILDREN): boolean => settings[key] === CHILDREN[key];
  return Object.fromEntries(
    Object.entries(before).filter(([key]) => isUntouched(key as keyof typeof CHILDREN)),
  );
}
