// ICU MessageFormat as far as web/strings/ uses it: {name}, and plurals that hold no other plural.
export type Values = Record<string, string | number>;

const FORM = /(=?\w+) ?\{((?:[^{}]|\{\w+\})*)\}/g;
const PLURAL = /\{(\w+), ?plural,((?:\s*=?\w+ ?\{(?:[^{}]|\{\w+\})*\})+)\s*\}/g;

/** `show` turns a value into text. */
export function format(
  message: string,
  values: Values,
  locale: string,
  show: (value: string | number) => string,
): string {
  const choose = (_: string, name: string, text: string): string => {
    const count = Number(values[name]);
    const forms = Object.fromEntries([...text.matchAll(FORM)].map(([, ...form]) => form));
    // A form such as Arabic's "two stars" has no number, and would hide a minus.
    const kind = count < 0 ? "other" : new Intl.PluralRules(locale).select(count);
    const form = forms[`=${count}`] ?? forms[kind];
    return (form ?? forms.other).replace(/#/g, `{${name}}`);
  };
  return message
    .replace(PLURAL, choose)
    .replace(/\{(\w+)\}/g, (_, name) => show(values[name] ?? ""));
}
