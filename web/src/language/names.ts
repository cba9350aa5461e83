/** Each code with the language's own name. The order is the same in every language: by script, then by alphabet. */
export function languagesByName(): [string, string][] {
  return Object.entries(LANGUAGES).sort(([, a], [, b]) => a.localeCompare(b, "en"));
}
