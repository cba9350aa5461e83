import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { listDecks } from "../deck/api";
import { deckName, facesInWords, missingInWords } from "../deck/words";
import { language, t } from "../i18n";
import type { DeckSummary, View } from "../protocol";
import { errorText } from "../table/errors";
import { hasBots } from "../table/screen";
import type { SettingsProps } from "./SettingsPanel";

type DialogModule = typeof import("../deck/DeckDialog");

/** The built-in deck in the reader's language, once it is known. */
function useBuiltIn(): DeckSummary | undefined {
  const [decks, setDecks] = useState<DeckSummary[]>([]);
  useEffect(() => {
    listDecks().then((answer) => answer.ok && setDecks(answer.value.decks));
  }, []);
  return decks.find(({ id }) => id === language());
}

export function CardsRow(props: SettingsProps & { view: View }): JSX.Element {
  const { settings, view } = props;
  const { decks, cardsMissing } = view.table;
  const builtIn = useBuiltIn();
  const [dialog, setDialog] = useState<DialogModule | "unreachable" | null>(null);
  const open = (): Promise<void> =>
    import("../deck/DeckDialog").then(setDialog, () => setDialog("unreachable"));
  const mayChange = view.you.may.includes("configure");
  const chosen = settings.deck ? decks.find(({ id }) => id === settings.deck) : builtIn;
  const bots = hasBots(view.table);
  const facts = [
    deckName(settings.deck, decks),
    chosen && facesInWords(chosen.faceCount),
    settings.deck && settings.mixed && t("deck.isMixed"),
  ];
  return (
    <div class="setting cards-row">
      <span>
        <b>{t("deck.title")}</b>
        <small>
          {bots ? errorText("bots_need_their_cards") : facts.filter(Boolean).join(" · ")}
        </small>
        {cardsMissing > 0 && <small class="lacking">{missingInWords(cardsMissing)}</small>}
        {dialog === "unreachable" && <small class="lacking">{errorText(dialog)}</small>}
      </span>
      {mayChange && (
        <button
          type="button"
          class="button"
          aria-label={t("deck.change.label")}
          disabled={bots}
          onClick={open}
        >
          {t("deck.change")}
        </button>
      )}
      {mayChange && dialog && dialog !== "unreachable" && (
        <dialog.DeckDialog {...props} builtIn={builtIn} onClose={() => setDialog(null)} />
      )}
    </div>
  );
}
