// Lists what each language lacks or has wrong, and fails if there is anything.
// Usage: node scripts/languages.mjs [CODE...]
import { existsSync, readFileSync } from "node:fs";
import { baseOf, CODES, ownStrings } from "../web/strings.mjs";

const root = new URL("..", import.meta.url);
const FILES = ["decks/%.csv", "decks/bots/%.csv", "decks/pictures/%.csv", "words/%.txt"];
const COUNTS = [...Array(201).keys()];

/** @param {string} message @returns {string} */
function placeholdersOf(message) {
  const names = [
    ...message.matchAll(/(?<!(?:=\d+|zero|one|two|few|many|other) ?)\{(\w+)[,}]|\[\d\]/g),
  ];
  return [...new Set(names.map(([link, name]) => name ?? link))].sort().join(" ");
}

/** @param {string} message @param {string} code @returns {string[]} as "few" */
function missingForms(message, code) {
  const rules = new Intl.PluralRules(code);
  return message
    .split(/\{\w+, ?plural,/)
    .slice(1)
    .flatMap((forms) => {
      const has = (form) => new RegExp(`(^|[\\s}])${form} ?\\{`).test(forms);
      const lacking = COUNTS.filter((count) => !has(`=${count}`)).map((count) =>
        rules.select(count),
      );
      return [...new Set([...lacking, "other"])].filter((form) => !has(form));
    });
}

/** @param {string} code @returns {string[]} the keys of its words file */
function wordKeys(code) {
  const path = new URL(`words/${code}.txt`, root);
  return existsSync(path) ? readFileSync(path, "utf8").match(/^\S+/gm) : [];
}

/** @returns {Generator<string>} */
function* faultsOf(code, own, english, isVariant) {
  for (const file of isVariant ? [] : FILES.map((path) => path.replace("%", code)))
    if (!existsSync(new URL(file, root))) yield `${file} is missing`;
  for (const key of isVariant ? [] : new Set(wordKeys("en")))
    if (!wordKeys(code).includes(key)) yield `words/${code}.txt lacks ${key}`;
  for (const [key, text] of isVariant ? [] : Object.entries(english))
    if (!own[key]) yield `${key} is missing: ${JSON.stringify(text)}`;
  for (const [key, text] of Object.entries(own)) {
    if (!(key in english)) yield `${key} is not in English`;
    else if (placeholdersOf(text) !== placeholdersOf(english[key]))
      yield `${key} must have these placeholders: ${placeholdersOf(english[key]) || "none"}`;
    for (const form of missingForms(text, code)) yield `${key} lacks the plural form "${form}"`;
  }
}

const codes = process.argv.length > 2 ? process.argv.slice(2) : CODES;
const faults = codes.flatMap((code) => {
  const own = CODES.includes(code) ? ownStrings(code) : {};
  return [...faultsOf(code, own, ownStrings("en"), baseOf(code))].map((it) => `${code}: ${it}`);
});
console.log(faults.join("\n") || `Nothing is missing in ${codes.length} languages.`);
process.exitCode = faults.length > 0 ? 1 : 0;
