import type { JSX } from "preact";
import { t } from "../i18n";
import { Sheep } from "./Sheep";

/** Stands in for a banned player's drawing. It fills its square parent. */
export function Withheld(): JSX.Element {
  return (
    <span class="withheld" role="img" aria-label={t("gallery.hidden")}>
      <Sheep mood="sheepish" />
      <b>{t("gallery.hidden")}</b>
    </span>
  );
}
