// The fonts, cut so that a page fetches only what its letters need. A letter that none of them has,
// as in a name, is left to the device's own fonts.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import subsetFont from "subset-font";
import { CODES, stringsOf } from "./strings.mjs";

// Later ones win where ranges overlap.
const NUNITO = {
  "latin-ext": "100-17F 218-21B 1E9E",
  vietnamese: "1A0-1A1 1AF-1B0 1EA0-1EF9",
  cyrillic: "400-45F 490-491 2116",
  latin: "20-FF 131 152-153 2BC 2000-206F 20AC 2191 2193 2212",
};
const NUNITO_WEIGHTS = { 700: "400 700", 900: "800 900" };

// The others have one weight, which halves what their readers fetch. Poppins is large beside Nunito.
const SCRIPTS = [
  ["m-plus-rounded-1c", "greek-800", "370-3FF"],
  ["m-plus-rounded-1c", "hebrew-800", "590-5FF"],
  ["baloo-bhaijaan-2", "arabic-700", "600-6FF 200C-200D"],
  ["poppins", "devanagari-700", "900-97F 200C-200D", "90%"],
];

// These have thousands of letters, and keep those that the language's files use. After the font come
// what Intl says in dates and lists, and letters that are too rare for the font's main file.
const LARGE = {
  ja: ["m-plus-rounded-1c", "japanese-700", "年月日、"],
  ko: ["jua", "korean-400", "년월일오전후및"],
  "zh-Hans": ["noto-sans-sc", "chinese-simplified-700", "年月日、和", "獴犰狳搋煳"],
};
// Jua is small beside Nunito.
const SIZES = { jua: "112%" };
const FIRST_SCREENS =
  /^(start|join|site|colour|learn\.(howto|rules)|audience\.(watch|join|inv)|print\.title|language\.name|link\.connecting)/;

/** @typedef {{family: string, weight: string, font: string, cut: string, range: string, size?: string, text: string}} Face */

/** @param {string} range as in "41-5A 20" @returns {string} its letters */
function lettersIn(range) {
  const between = ([from, to = from]) =>
    Array.from({ length: to - from + 1 }, (_, at) => String.fromCodePoint(from + at));
  const ends = (part) => part.split("-").map((hex) => Number.parseInt(hex, 16));
  return range.split(" ").map(ends).flatMap(between).join("");
}

/** @param {string} code @returns {string} all that the game can say in that language */
export function allTextOf(code) {
  const files = ["decks/%.csv", "decks/bots/%.csv", "decks/pictures/%.csv", "words/%.txt"]
    .map((path) => new URL(`../${path.replace("%", code)}`, import.meta.url))
    .filter((url) => existsSync(url));
  return [...Object.values(stringsOf(code)), ...files.map((url) => readFileSync(url))].join("");
}

/** @param {string} font @param {string} letter @returns {{cut: string, range: string}} */
function findRare(font, letter) {
  const files = createRequire(import.meta.url)(`@fontsource/${font}/unicode.json`);
  const has = ([, range]) =>
    lettersIn(range.replace(/U\+/g, "").replace(/,/g, " ")).includes(letter);
  const [name] = Object.entries(files).find(has);
  return { cut: `${name.replace(/\W/g, "")}-700`, range: letter.codePointAt(0).toString(16) };
}

/** @param {string} code @returns {Face[]} a small cut for the first screens, and one with the rest */
function cutsOfLarge(code) {
  const [font, cut, saidByIntl, rare = ""] = LARGE[code];
  const wide = (text) => [...new Set(text.match(/[\u2e80-\uffef]/gu))].sort();
  const strings = Object.entries(stringsOf(code)).filter(([key]) => FIRST_SCREENS.test(key));
  const first = wide(strings.join());
  const rest = wide(allTextOf(code) + saidByIntl).filter((letter) => !first.includes(letter));
  const face = { family: code, weight: "400 900", font, cut, size: SIZES[font] };
  const range = first.map((letter) => letter.codePointAt(0).toString(16)).join(" ");
  return [
    { ...face, range: "2E80-FFEF", text: rest.join("") },
    { ...face, range, text: first.join("") },
    ...[...rare].map((text) => ({ ...face, ...findRare(font, text), text })),
  ];
}

/** @returns {Face[]} */
function listFaces() {
  const face = (family, weight, font, cut, range, size) => {
    return { family, weight, font, cut, range, size, text: lettersIn(range) };
  };
  return [
    ...Object.entries(NUNITO_WEIGHTS).flatMap(([file, weight]) =>
      Object.entries(NUNITO).map(([script, range]) =>
        face("Nunito", weight, "nunito", `${script}-${file}`, range),
      ),
    ),
    ...SCRIPTS.map((script) => face("Scripts", "400 900", ...script)),
    ...Object.keys(LARGE)
      .filter((code) => CODES.includes(code))
      .flatMap(cutsOfLarge),
  ];
}

/** @param {Face} face @param {number} index */
function ruleOf({ family, weight, range, size }, index) {
  const rule = `@font-face { font-family: "${family}"; font-weight: ${weight}; font-display: swap;
    ${size ? `size-adjust: ${size};` : ""}
    src: url("cut:${index}"); unicode-range: ${range.replace(/\S+/g, "U+$&").replace(/ /g, ",")} }`;
  return family in LARGE ? `${rule} [lang="${family}"] { --own-font: "${family}" }` : rule;
}

/** Cutting all of them takes seconds, so it is done once. @returns {Promise<Buffer>} */
async function cutOnce(file, text, cache) {
  const whole = readFileSync(file);
  const kept = join(cache, createHash("sha256").update(whole).update(text).digest("hex"));
  mkdirSync(cache, { recursive: true });
  if (!existsSync(kept))
    writeFileSync(kept, await subsetFont(whole, text, { targetFormat: "woff2" }));
  return readFileSync(kept);
}

/** Makes "generated:fonts.css" importable. @param {string} cache @returns {import("esbuild").Plugin} */
export function fontsPlugin(cache) {
  const faces = listFaces();
  const setup = (plugin) => {
    plugin.onResolve({ filter: /^generated:/ }, ({ path }) => ({ path, namespace: "generated" }));
    plugin.onLoad({ filter: /./, namespace: "generated" }, () => {
      return { contents: faces.map(ruleOf).join("\n"), loader: "css" };
    });
    plugin.onResolve({ filter: /^cut:/ }, ({ path }) => {
      const index = path.slice("cut:".length);
      const { font, cut, text } = faces[index];
      const name = `@fontsource/${font}/files/${font}-${cut}-normal.woff2`;
      const file = createRequire(import.meta.url).resolve(name);
      return { path: file.replace("-normal", index), namespace: "cut", pluginData: { file, text } };
    });
    plugin.onLoad({ filter: /./, namespace: "cut" }, async ({ pluginData: { file, text } }) => {
      return { contents: await cutOnce(file, text, cache), loader: "file" };
    });
  };
  return { name: "fonts", setup };
}
