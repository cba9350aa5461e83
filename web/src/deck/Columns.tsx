import type { JSX } from "preact";
import { isolate, t } from "../i18n";
import { languageNamed } from "../terms/languages";
import { Option } from "./parts";
import { playedColumns } from "./play";
import type { Setup } from "./work";

interface Props {
  names: string[];
  setup: Setup;
  change: (setup: Setup) => void;
}

const WAYS = [
  { id: "one", sets: { columnChoice: false, guessInOther: false } },
  { id: "choice", sets: { columnChoice: true, guessInOther: false } },
  { id: "across", sets: { columnChoice: false, guessInOther: true } },
] as const;

/** How a vocabulary is played. */
export function Columns({ names, setup, change }: Props): JSX.Element {
  const [first, second] = playedColumns(setup, names.length);
  const called = names.map((name, at) => name || t("deck.column", { number: at + 1 }));
  const both = { first: isolate(called[first] ?? ""), second: isolate(called[second] ?? "") };
  const way = setup.guessInOther ? "across" : setup.columnChoice ? "choice" : "one";
  const select = (label: string, value: number, pair: (at: number) => number[]): JSX.Element => (
    <label>
      <small class="hint">{label}</small>
      <select
        class="field"
        value={value}
        onChange={(event) => change({ columns: pair(Number(event.currentTarget.value)) })}
      >
        {called.map((name, at) => (
          <option key={at} value={at}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
  return (
    <fieldset class="deck-ways" aria-label={t("deck.columns")}>
      <div class="deck-pair">
        {select(t("deck.columns.first"), first, (at) => [at, at === second ? first : second])}
        {select(t("deck.columns.second"), second, (at) => [at === first ? second : first, at])}
      </div>
      {WAYS.map(({ id, sets }) => (
        <Option
          key={id}
          group="columns"
          label={t(`deck.way.${id}`)}
          checked={way === id}
          choose={() => change(sets)}
        />
      ))}
      <small class="hint" aria-live="polite">
        {t(`deck.way.${way}.help`, both)}{" "}
        {[first, second].some((at) => !languageNamed(names[at] ?? "")) && t("deck.columns.spoken")}
      </small>
    </fieldset>
  );
}
