// The decks that the room can play right away, and the settings of the chosen one.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { language, t } from "../i18n";
import type { DeckSummary } from "../protocol";
import { pictureUrl } from "../terms/reading";
import { PENCIL } from "../ui/signs";
import { type DeckError, fetchDeck, readDraft } from "./api";
import { Columns } from "./Columns";
import { columnNames } from "./grid";
import { keepSetup, keptWithFile } from "./kept";
import { IconButton, Mixing, Option, Refusal } from "./parts";
import type { DialogProps } from "./play";
import { sizeBesideName } from "./sizes";
import { Terms } from "./Terms";
import { deckName } from "./words";
import { currentWork, newWork, type Setup, setWork } from "./work";

const GLIMPSE = ["red-apple", "strawberry", "cat-face", "frog", "giraffe", "zebra"];

/** The id by which the deck routes know `settings.deck`. */
export function routeId(id: string): string {
  return id === "pictures" ? `pictures:${language()}` : id || language();
}

function Glimpse(): JSX.Element {
  return (
    <>
      <span class="deck-glimpse">
        {GLIMPSE.map((name) => (
          <img key={name} src={pictureUrl(name)} alt="" />
        ))}
      </span>
      <small>{t("deck.pictures.credit")}</small>
    </>
  );
}

/** A summary has only the headings, so a column without one needs a look at the words. */
function useColumnNames(deck: DeckSummary | undefined, room: string): string[] {
  const headings = deck?.columns ?? [];
  const [found, setFound] = useState<{ id: string; names: string[] }>();
  useEffect(() => {
    if (!deck || headings.length < 2 || headings.every(Boolean)) return;
    let isWanted = true;
    void fetchDeck(deck.id, room).then(async (whole) => {
      const draft = whole.ok ? await readDraft(whole.value.file) : whole;
      if (isWanted && draft.ok) setFound({ id: deck.id, names: columnNames(draft.value) });
    });
    return () => {
      isWanted = false;
    };
  }, [deck?.id]);
  return found && found.id === deck?.id ? found.names : headings;
}

function Chosen({ settings, change, view }: DialogProps): JSX.Element {
  const { code, decks, cardsMissing } = view.table;
  const deck = decks.find(({ id }) => id === settings.deck);
  const names = useColumnNames(deck, code);
  const set = (setup: Setup): void => {
    change(setup);
    if (settings.deck === "own") keepSetup(code, setup);
  };
  return (
    <>
      {names.length > 1 && <Columns names={names} setup={settings} change={set} />}
      {deck && <Mixing mixed={settings.mixed} set={(mixed) => set({ mixed })} />}
      {cardsMissing > 0 && <p class="deck-alert">{t("deck.missing", { count: cardsMissing })}</p>}
      {settings.deck !== "own" && <Terms id={routeId(settings.deck)} />}
    </>
  );
}

export function DeckChoice(props: DialogProps & { mayEdit: boolean }): JSX.Element {
  const { settings, change, view, builtIn, mayEdit } = props;
  const { code, decks } = view.table;
  const [error, setError] = useState<DeckError>();
  const editOwn = async (): Promise<void> => {
    const answer = await fetchDeck("own", code);
    if (!answer.ok) return setError(answer.error);
    // On a slow line, something may have been pasted meanwhile.
    if (currentWork()) return;
    const { file } = answer.value;
    const work = keptWithFile(file) ?? { ...newWork(file), isClean: true };
    const { mixed, columns, columnChoice, guessInOther } = settings;
    const inPlay = { mixed, columns, columnChoice, guessInOther };
    setWork({ ...work, setup: settings.deck === "own" ? inPlay : work.setup });
  };
  return (
    <section class="deck-choices">
      <h3 id="deck-choices">{t("deck.choose")}</h3>
      <fieldset class="deck-options" aria-labelledby="deck-choices">
        {["", "pictures", ...decks.map(({ id }) => id)].map((id) => (
          <div key={id} class="deck-line">
            <Option
              group="deck"
              label={deckName(id, decks)}
              checked={settings.deck === id}
              choose={() => change({ deck: id })}
            >
              {id === "pictures" ? (
                <Glimpse />
              ) : (
                <small>{sizeBesideName(id, decks, builtIn)}</small>
              )}
            </Option>
            {id === "own" && (
              <IconButton
                path={PENCIL}
                label={t("deck.edit.own")}
                disabled={!mayEdit}
                onClick={editOwn}
              />
            )}
          </div>
        ))}
      </fieldset>
      <Refusal error={error} />
      <Chosen {...props} />
    </section>
  );
}
