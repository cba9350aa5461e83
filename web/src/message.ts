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
    const form = forms[`=${count}`] ?? forms[new Intl.PluralRules(locale).select(count)];
    return (form ?? forms.other).replace(/#/g, `{${name}}`);
  };
  return message
    .replace(PLURAL, choose)
    .replace(/\{(\w+)\}/g, (_, name) => show(values[name] ?? ""));
}
