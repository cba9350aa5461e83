import { amount, t } from "../i18n";

export function limitInWords(seconds: number): string {
  if (seconds === 0) return t("settings.timeLimit.none");
  return seconds % 60 ? amount(seconds, "second") : amount(seconds / 60, "minute");
}
