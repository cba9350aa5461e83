// What a player chooses for themselves: pictures or words, a vocabulary's column, and reading aloud.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { useChanges } from "../feel/changes";
import { Switch, useScreenPreferences } from "../feel/Preferences";
import { t } from "../i18n";
import type { Table } from "../protocol";
import { BUBBLE } from "./icons";
import { hasPictures, LOOKS, look, pictureUrl, secretColumn, setColumn, setLook } from "./reading";
import { canSpeak, readsAloud, setReadsAloud } from "./speech";
import { wordsAt } from "./words";

const COLUMNS = ["terms", "other"] as const;

interface Props {
  table: Table;
}

/** Each button shows what it gives, so none has to be read. */
function LookChoice({ table }: Props): JSX.Element {
  const [sample = ""] = table.holder?.find((face) => face.pictures)?.pictures ?? [];
  return (
    <fieldset class="term-choice" aria-label={t("terms.look")}>
      {LOOKS.map((each) => (
        <button
          key={each}
          type="button"
          class="button"
          aria-label={t(`terms.look.${each}`)}
          aria-pressed={each === look()}
          onClick={() => setLook(each)}
        >
          {each !== "words" && (
            <span class="plate on-paper">
              <img src={pictureUrl(sample)} alt="" />
            </span>
          )}
          {each !== "pictures" && <span class="term-choice-letters" />}
        </button>
      ))}
    </fieldset>
  );
}

/** A term whose columns differ, to stand for them where they have no heading. */
function sampleOf({ holder }: Table): string[] | undefined {
  return holder
    ?.flatMap(({ other = [] }, letter) =>
      other.map((_, index) => wordsAt(holder, { letter, number: index + 1 }, "both")),
    )
    .find((words) => words.length > 1);
}

function ColumnChoice({ table }: Props): JSX.Element | null {
  const sample = sampleOf(table);
  if (!sample) return null;
  return (
    <fieldset class="term-choice" aria-label={t("terms.column")}>
      {COLUMNS.map((column, index) => (
        <button
          key={column}
          type="button"
          class="button"
          aria-pressed={column === secretColumn(table)}
          onClick={() => setColumn(table, column)}
        >
          <bdi>{table.headings?.[index] || t("terms.sample", { term: sample[index] ?? "" })}</bdi>
        </button>
      ))}
    </fieldset>
  );
}

/** Nothing, in a game of plain words. */
export function Choice({ table }: Props): JSX.Element | null {
  if (hasPictures(table)) return <LookChoice table={table} />;
  return table.settings.columnChoice ? <ColumnChoice table={table} /> : null;
}

function InMenu({ table }: Props): JSX.Element {
  useChanges();
  return (
    <>
      {canSpeak(table) && (
        <Switch
          label={t("terms.aloud")}
          icon={() => BUBBLE}
          read={() => readsAloud(table)}
          write={setReadsAloud}
        />
      )}
      <Choice table={table} />
    </>
  );
}

/** For a round's page: it follows the choices, offers them in the menu, and has its pictures at hand. */
export function useChoices(table: Table): void {
  useChanges();
  useScreenPreferences(<InMenu table={table} />);
  const pictures = table.holder?.flatMap((face) => face.pictures ?? []) ?? [];
  // A browser shows an image that the page still holds without asking the server again.
  useMemo(
    () => pictures.map((name) => Object.assign(new Image(), { src: pictureUrl(name) })),
    [pictures.join()],
  );
}
