// The words on screen. Only the chosen language is ever fetched.
import type english from "../strings/en.json";
import type { Face } from "./protocol";
import { recall, remember } from "./storage";

export type Key = keyof typeof english;

let current = "en";
let strings: Record<string, string> = {};
let withLazy = false;
let onChange = (): void => {};

export function t(key: Key, values: Record<string, string | number> = {}): string {
  return (strings[key] ?? key).replace(/\{(\w+)\}/g, (_, name) => String(values[name] ?? ""));
}

/** For keys that are put together at run time. */
export function isKey(key: string): key is Key {
  return key in strings;
}

/** Keeps a right-to-left name from reordering the sentence around it. */
export function isolate(name: string): string {
  return `\u2068${name}\u2069`;
}

export function language(): string {
  return current;
}

async function fetchStrings(url = ""): Promise<Record<string, string>> {
  return (await fetch(url)).json();
}

/** Adds the strings that only lazy modules use. They then follow a switch of language. */
export async function loadLazyStrings(): Promise<void> {
  withLazy = true;
  // A switch of language in the meantime replaces `strings`, and must not get these.
  Object.assign(strings, await fetchStrings(LANGUAGES[current]?.lazyUrl));
}

async function load(code: string): Promise<void> {
  const words = await fetchStrings(LANGUAGES[code]?.url);
  strings = { ...words, ...(withLazy && (await fetchStrings(LANGUAGES[code]?.lazyUrl))) };
  current = code;
  document.documentElement.lang = code;
  onChange();
}

export function setLanguage(code: string): Promise<void> {
  remember("language", code);
  return load(code);
}

/** Calls `redraw` once the first language is in, and after every switch. */
export function startLanguage(redraw: () => void): Promise<void> {
  onChange = redraw;
  const wishes = [
    recall<string>("language"),
    ...navigator.languages.map((tag) => tag.split("-")[0]),
  ];
  return load(wishes.find((code) => code && code in LANGUAGES) ?? "en");
}

export function termsOf(face: Face): string[] {
  return face.terms[current] ?? Object.values(face.terms)[0] ?? [];
}
