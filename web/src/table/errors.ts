import { isKey, t } from "../i18n";

/** The server's error code in the reader's language. */
export function errorText(code: string): string {
  const key = `error.${code}`;
  return isKey(key) ? t(key) : t("error.unknown", { code });
}
