// The words on screen. Only the chosen language is ever fetched.
import type english from "../strings/en.json";
import { format, type Values } from "./message";
import { recall, remember } from "./storage";

export type Key = keyof typeof english;
type Strings = Record<string, string>;

/** What browsers call languages that have another code here. */
const ALIASES: Strings = { no: "nb", nn: "nb" };

/** Each render asks about every voice, and there can be hundreds. */
const spelled = new Map<string, string[]>();

let current = "en";
/** The latest choice, whose strings may still be on their way. */
let wanted = current;
let strings: Strings = {};
let numbers = new Intl.NumberFormat(current);
let withLazy = false;
let onChange = (): void => {};

export function language(): string {
  return current;
}

export function isRightToLeft(): boolean {
  return strings.direction === "rtl";
}

/** Keeps a name that runs the other way from reordering the sentence around it. */
export function isolate(name: string): string {
  return `\u2068${name}\u2069`;
}

/** With a true minus sign, and the digits that the cards' rows have, whatever the language's own are. */
export function figure(value: number): string {
  return withSign(value < 0 ? "−" : "", value);
}

export function signed(value: number): string {
  return value > 0 ? withSign("+", value) : figure(value);
}

export function amount(value: number, unit: "second" | "minute"): string {
  return value.toLocaleString(numbers.resolvedOptions().locale, { style: "unit", unit });
}

function withSign(sign: string, value: number): string {
  const text = sign + numbers.format(Math.abs(value));
  return sign && isRightToLeft() ? `\u2066${text}\u2069` : text;
}

export function runsLeftwards(text: string): boolean {
  return /[\u0590-\u08ff]/.test(text);
}

function holdsIsolated(text: string): boolean {
  return text.includes("\u2068");
}

export function isolateIfMixed(text: string): string {
  return (isRightToLeft() || runsLeftwards(text)) && !holdsIsolated(text) ? isolate(text) : text;
}

/** A name or a term runs its own way. A sentence runs the page's way, even if a name opens it. */
export function directionOf(text: string): "auto" | undefined {
  return holdsIsolated(text) ? undefined : "auto";
}

function show(value: string | number): string {
  return typeof value === "number" ? figure(value) : isolateIfMixed(value);
}

export function t(key: Key, values: Values = {}): string {
  return format(strings[key] ?? key, values, current, show);
}

/** For keys that are put together at run time. */
export function isKey(key: string): key is Key {
  return key in strings;
}

/** "A, B and C", or as a "unit" with as few words between them as the language allows. */
export function list(items: string[], type: "conjunction" | "unit" = "conjunction"): string {
  return new Intl.ListFormat(current, { type, style: type === "unit" ? "short" : "long" }).format(
    items,
  );
}

async function fetchStrings(name: string): Promise<Strings> {
  return (await fetch(`assets/${name}-${STRINGS_HASH}.json`)).json();
}

/** Adds the strings that only lazy modules use. They then follow a switch of language. */
export async function loadLazyStrings(): Promise<void> {
  withLazy = true;
  // A switch of language in the meantime replaces `strings`, and must not get these.
  Object.assign(strings, await fetchStrings(`lazy-${current}`));
}

/** False if a later choice has overtaken it. */
async function load(code: string): Promise<boolean> {
  wanted = code;
  const first = await fetchStrings(code);
  const lazy = withLazy && (await fetchStrings(`lazy-${code}`));
  if (wanted !== code) return false;
  strings = { ...first, ...lazy };
  current = code;
  numbers = new Intl.NumberFormat(`${code}-u-nu-latn`);
  Object.assign(document.documentElement, { lang: code, dir: strings.direction });
  onChange();
  return true;
}

/** Rejects, and changes nothing, if the strings do not arrive. */
export async function setLanguage(code: string): Promise<boolean> {
  const isTaken = await load(code);
  if (isTaken) remember("language", code);
  return isTaken;
}

/** With its likely script and region: "zh-TW" gives "zh", "Hant" and "TW". */
export function spelledOut(tag: string): string[] {
  const parts = spelled.get(tag) ?? spellOut(tag);
  spelled.set(tag, parts);
  return parts;
}

function spellOut(tag: string): string[] {
  const [plain = "", ...rest] = tag.split(/[-_]/);
  try {
    const full = new Intl.Locale([ALIASES[plain] ?? plain, ...rest].join("-")).maximize();
    return [full.language, full.script ?? "", full.region ?? ""];
  } catch {
    return [plain];
  }
}

/** The same tag, or else the same language, in the same script if there is a choice. */
function match(tag: string): string | undefined {
  const [plain = "", script] = spelledOut(tag);
  const codes = Object.keys(LANGUAGES).filter((code) => code.split("-")[0] === plain);
  const likeness = (code: string): number =>
    4 * Number(code.toLowerCase() === tag.toLowerCase()) +
    2 * Number(spelledOut(code)[1] === script) +
    Number(code === plain);
  return codes.sort((a, b) => likeness(b) - likeness(a))[0];
}

function loadPreferred(): Promise<boolean> {
  const wishes = [recall<string>("language") ?? "", ...navigator.languages];
  return load(wishes.map(match).find(Boolean) ?? "en");
}

/** Calls `redraw` once the first language is in, and after every switch. */
export function startLanguage(redraw: () => void): Promise<boolean> {
  onChange = redraw;
  addEventListener("languagechange", () => loadPreferred().catch(() => {}));
  return loadPreferred();
}
