import type { ComponentChildren, JSX } from "preact";
import { Rank } from "../duet/Rank";
import { t } from "../i18n";
import { asView, dateOf, type GameRecord } from "./record";

interface Props {
  record: GameRecord;
  headline: string;
  /** The winners' portraits. */
  children: ComponentChildren;
}

export function Top({ record, headline, children }: Props): JSX.Element {
  return (
    <>
      <div class="gallery-top">
        {children}
        <div>
          <h1>{headline}</h1>
          <Rank table={asView(record).table} />
          <p class="hint">
            {t("gallery.title")} · {dateOf(record)}
          </p>
        </div>
      </div>
      {record.settings.paper && <p class="hint">{t("gallery.paper")}</p>}
      {record.rounds.length === 0 && <p class="hint">{t("gallery.noRounds")}</p>}
    </>
  );
}
