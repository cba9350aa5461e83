import { t } from "../i18n";

export function limitInWords(seconds: number): string {
  if (seconds === 0) return t("settings.timeLimit.none");
  return seconds % 60 ? `${seconds} s` : `${seconds / 60} min`;
}
