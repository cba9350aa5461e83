import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { listDecks } from "../deck/api";
import { sizeBesideName } from "../deck/sizes";
import { deckName } from "../deck/words";
import { isolate, language, t } from "../i18n";
import { lazy, MissingDialog } from "../lazy";
import type { DeckSummary, Settings, View } from "../protocol";
import { errorText } from "../table/errors";
import { hasBots } from "../table/screen";
import type { SettingsProps } from "./SettingsPanel";

const DeckDialog = lazy(() => import("../deck/DeckDialog"), MissingDialog);

/** The built-in deck in the reader's language, once it is known. */
function useBuiltIn(): DeckSummary | undefined {
  const [decks, setDecks] = useState<DeckSummary[]>([]);
  useEffect(() => {
    listDecks().then((answer) => answer.ok && setDecks(answer.value.decks));
  }, []);
  return decks.find(({ id }) => id === language());
}

/** How a vocabulary is played. `headings` are there only for one, and may be empty. */
function columnsInWords(settings: Settings, headings: string[] | undefined): string {
  if (!headings) return "";
  if (settings.guessInOther) return t("deck.isAcross");
  if (settings.columnChoice) return t("deck.isChoice");
  return headings[0] ? isolate(headings[0]) : "";
}

export function CardsRow(props: SettingsProps & { view: View }): JSX.Element {
  const { settings, view } = props;
  const { decks, cardsMissing, headings } = view.table;
  const builtIn = useBuiltIn();
  const [isOpen, setOpen] = useState(false);
  const mayChange = view.you.may.includes("configure");
  const bots = hasBots(view.table);
  const facts = [
    deckName(settings.deck, decks),
    sizeBesideName(settings.deck, decks, builtIn),
    columnsInWords(settings, headings),
    settings.mixed && decks.some(({ id }) => id === settings.deck) && t("deck.isMixed"),
  ];
  return (
    <>
      <div class="setting cards-row">
        <span>
          <b>{t("deck.title")}</b>
          <small>
            {bots ? errorText("bots_need_their_cards") : facts.filter(Boolean).join(" · ")}
          </small>
          {cardsMissing > 0 && (
            <small class="lacking">{t("deck.missing", { count: cardsMissing })}</small>
          )}
        </span>
        {mayChange && (
          <button
            type="button"
            class="button"
            aria-label={t("deck.change.label")}
            disabled={bots}
            onClick={() => setOpen(true)}
          >
            {t("deck.change")}
          </button>
        )}
      </div>
      {mayChange && isOpen && (
        <DeckDialog {...props} builtIn={builtIn} onClose={() => setOpen(false)} />
      )}
    </>
  );
}
