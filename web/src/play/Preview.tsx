import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type Key, t } from "../i18n";
import type { Table } from "../protocol";
import { MenuButton } from "../table/MenuButton";
import { ReadyBar } from "../table/ReadyBar";
import type { ScreenProps } from "../table/screen";
import { rescueFocus } from "../ui/focus";
import { Icon } from "../ui/Icon";
import { Sheep } from "../ui/Sheep";
import { Holder, LETTERS } from "./Holder";

const SWAP = "M4 10a8 8 0 0114-3l2 2M20 4v5h-5M20 14a8 8 0 01-14 3l-2-2M4 20v-5h5";

function Briefing({ table }: { table: Table }): JSX.Element {
  return (
    <aside class="briefing">
      <Sheep />
      <p class="briefing-lead">
        <b>{t("preview.lead")}</b> {t(table.round === 1 ? "preview.fair" : "preview.unknown")}
      </p>
      {table.settings.timePressure && (
        <p class="variant">
          <b>{t("preview.pressure")}</b> {t("preview.pressure.means")}
        </p>
      )}
    </aside>
  );
}

/** R4: everyone reads the holder, and may have a card replaced. */
export function Preview({ session, view }: ScreenProps): JSX.Element {
  const { table, you } = view;
  const level = table.settings.levels[table.round - 1];
  useLayoutEffect(() => rescueFocus(), []);
  const swapping = session.pending.some((command) => command.type === "replace");
  const replaceButton = (letter: number): JSX.Element | false =>
    you.may.includes("replace") && (
      <button
        type="button"
        class="replace"
        aria-label={t("preview.replace.label", { letter: LETTERS.charAt(letter) })}
        aria-disabled={swapping}
        onClick={() => swapping || session.send({ type: "replace", letter })}
      >
        <Icon path={SWAP} />
        {t("preview.replace")}
      </button>
    );
  return (
    <main class="preview">
      <header>
        <h1>{t("preview.round", { round: table.round, rounds: table.settings.rounds })}</h1>
        <b class="level" style={{ background: `var(--level-${level})` }}>
          {t(`level.${level}` as Key)}
        </b>
        <MenuButton />
      </header>
      <Briefing table={table} />
      <Holder faces={table.holder ?? []} action={replaceButton} />
      <ReadyBar session={session} view={view} label={t("preview.ready")} />
    </main>
  );
}
