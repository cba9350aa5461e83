import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { TimeAhead } from "../duet/TimeAhead";
import { type Key, t } from "../i18n";
import type { View } from "../protocol";
import { MenuButton } from "../table/MenuButton";
import { ReadyBar } from "../table/ReadyBar";
import { playersOf, type ScreenProps } from "../table/screen";
import { Choice } from "../terms/Choices";
import { Holder } from "../terms/Holder";
import { holderColumn, look, showsPictures } from "../terms/reading";
import { speakerOf } from "../terms/speech";
import { LETTERS } from "../terms/words";
import { rescueFocus } from "../ui/focus";
import { Icon } from "../ui/Icon";
import { PlayerTag, seatColours } from "../ui/PlayerTag";
import { Sheep } from "../ui/Sheep";
import { unknownMarks } from "./unknown";

const SWAP = "M4 10a8 8 0 0114-3l2 2M20 4v5h-5M20 14a8 8 0 01-14 3l-2-2M4 20v-5h5";

/** Its heading is made anew with each seating, so that a change catches the eye. */
function Company({ view: { table, you } }: { view: View }): JSX.Element {
  const others = playersOf(table).filter(
    ({ seat, member }) => seat !== you.seat && member !== null,
  );
  return (
    <div class="table-mates" role="status">
      <h2 key={`${you.table} ${you.seat}`} style={seatColours(you.seat ?? 0)}>
        {t(table.settings.paper ? "crowd.table.paper" : "crowd.table", {
          table: (you.table ?? 0) + 1,
        })}
      </h2>
      <ul aria-label={t("crowd.mates")}>
        {others.map(({ seat, name, member }) => (
          <li key={member}>
            <PlayerTag seat={seat} name={name} />
          </li>
        ))}
      </ul>
    </div>
  );
}

function advice({ table, you, overview }: View): string {
  const fair = table.round === 1 ? t("preview.fair") : "";
  if (overview) return overview.unknown.length > 0 ? t("crowd.unknown.host") : t("preview.fair");
  const speaks = table.holder?.some((_, letter) =>
    speakerOf(table, { letter, number: 1 }, holderColumn(table)),
  );
  if (you.may.includes("unknown"))
    return `${fair} ${t(speaks ? "terms.unknown.help" : "crowd.unknown")}`;
  return fair || t("preview.unknown");
}

function Briefing({ view }: { view: View }): JSX.Element {
  const { tables, timePressure, duet } = view.table.settings;
  return (
    <aside class={tables ? "briefing seated" : "briefing"}>
      {tables ? <Company view={view} /> : <Sheep />}
      <p class="briefing-lead" data-look={look()}>
        <b>{t(duet ? "duet.preview" : "preview.lead")}</b> {advice(view)}
      </p>
      {duet && <TimeAhead table={view.table} />}
      {timePressure && !duet && (
        <p class="variant">
          <b>{t("preview.pressure")}</b> {t("preview.pressure.means")}
        </p>
      )}
      {view.table.settings.guessInOther && view.table.headings && (
        <p class="variant">{t("preview.across")}</p>
      )}
      <Choice table={view.table} />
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
    you.may.includes("replace") &&
    (you.host || !showsPictures(table)) && (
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
    <main class="preview" data-pictures={showsPictures(table)}>
      <header>
        <h1>{t("preview.round", { round: table.round, rounds: table.settings.rounds })}</h1>
        <b class="level" style={{ background: `var(--level-${level})` }}>
          {t(`level.${level}` as Key)}
        </b>
        <MenuButton />
      </header>
      <Briefing view={view} />
      <Holder table={table} speaking action={replaceButton} {...unknownMarks({ session, view })} />
      <ReadyBar session={session} view={view} label={t("preview.ready")} />
    </main>
  );
}
