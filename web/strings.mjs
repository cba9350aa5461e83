// Reads web/strings/. Each file is a language, and what it lacks is taken from English.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";

const folder = new URL("strings/", import.meta.url);

export const CODES = readdirSync(folder).map((file) => basename(file, ".json"));

/** @param {string} code @returns {Record<string, string>} only what its file has */
export function ownStrings(code) {
  return JSON.parse(readFileSync(new URL(`${code}.json`, folder), "utf8"));
}

/** @param {string} code @returns {string | undefined} for a file that lists only what differs, as en-US does */
export function baseOf(code) {
  if (!existsSync(new URL(`../decks/variants/${code}.csv`, import.meta.url))) return undefined;
  return CODES.find((base) => code.startsWith(`${base}-`));
}

/** @param {string} code @returns {Record<string, string>} */
export function stringsOf(code) {
  return { ...(code !== "en" && stringsOf(baseOf(code) ?? "en")), ...ownStrings(code) };
}

/** @param {string} code @returns {"ltr" | "rtl"} */
export function directionOf(code) {
  const locale = new Intl.Locale(code);
  return (locale.getTextInfo?.() ?? locale.textInfo).direction;
}
