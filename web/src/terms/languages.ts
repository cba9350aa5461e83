// Which language a column's heading names, such as "French", "Französisch (Nomen)" or "fr".
const ALPHABET = [..."abcdefghijklmnopqrstuvwxyz"];

let codes: Map<string, string> | undefined;

/** Each language under its code, its own name, and its name in the languages of the page and the reader. */
function codesByName(): Map<string, string> {
  const namer = (locale: string): Intl.DisplayNames =>
    new Intl.DisplayNames(locale, { type: "language", fallback: "none" });
  const english = namer("en");
  const namers = [...Object.keys(LANGUAGES), navigator.language].map(namer);
  const found = new Map<string, string>();
  for (const code of ALPHABET.flatMap((first) => ALPHABET.map((second) => first + second))) {
    // An outdated code has the name of the one that replaced it.
    if (!english.of(code) || new Intl.Locale(code).language !== code) continue;
    for (const name of [code, ...[...namers, namer(code)].map((names) => names.of(code))])
      if (name) found.set(name.toLowerCase(), code);
  }
  return found;
}

export function languageNamed(heading: string): string | undefined {
  if (!heading) return undefined;
  codes ??= codesByName();
  const whole = heading.toLowerCase();
  // Among other words, "it" or "de" is no code.
  const words = whole.match(/[\p{L}\p{M}]{3,}/gu) ?? [];
  return [whole, ...words].map((name) => codes?.get(name)).find(Boolean);
}
