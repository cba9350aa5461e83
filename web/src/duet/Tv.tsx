import type { JSX } from "preact";
import { t } from "../i18n";
import type { Result } from "../protocol";
import type { ScreenProps } from "../table/screen";
import { Bar } from "../tv/Bar";
import { Picture } from "../tv/Easels";
import { Board } from "./Board";

/** The reveal for two, in step with the phones. */
export function DuetTv({ result, ...screen }: ScreenProps & { result: Result }): JSX.Element {
  return (
    <>
      <Bar {...screen} title={t("show.title")} />
      <Board {...screen} result={result} Picture={Picture} />
    </>
  );
}
