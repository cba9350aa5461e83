import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { language, t } from "../i18n";
import type { SettingsProps } from "../lobby/SettingsPanel";
import type { DeckSummary, View } from "../protocol";
import { Dialog } from "../ui/Dialog";
import { Terms } from "./Terms";
import { Upload } from "./Upload";
import { deckName, facesInWords, missingInWords } from "./words";

interface Props extends SettingsProps {
  view: View;
  builtIn: DeckSummary | undefined;
  onClose: () => void;
}

function Choices({ settings, change, view, builtIn }: Props): JSX.Element {
  const { decks } = view.table;
  return (
    <div class="deck-choices" role="radiogroup" aria-label={t("deck.title")}>
      {[{ ...builtIn, id: "" }, ...decks].map(({ id, faceCount }) => (
        <label key={id}>
          <input
            type="radio"
            name="deck"
            checked={settings.deck === id}
            onChange={() => change({ deck: id })}
          />
          <b>{deckName(id, decks)}</b>
          {faceCount && <small>{facesInWords(faceCount)}</small>}
        </label>
      ))}
    </div>
  );
}

function Mixing({ settings, change }: SettingsProps): JSX.Element {
  return (
    <label class="setting">
      {t("deck.mixed")}
      <input
        type="checkbox"
        checked={settings.mixed}
        onChange={(event) => change({ mixed: event.currentTarget.checked })}
      />
    </label>
  );
}

/** Where the host chooses the cards, or brings their own. */
export function DeckDialog(props: Props): JSX.Element {
  const { settings, view, onClose } = props;
  const { code, cardsMissing } = view.table;
  const [uploads, setUploads] = useState(0);
  const id = settings.deck || language();
  const printQuery = new URLSearchParams(id === "own" ? { deck: id, room: code } : { deck: id });
  return (
    <Dialog title={t("deck.title")} onClose={onClose}>
      <Choices {...props} />
      {settings.deck && <Mixing {...props} />}
      {cardsMissing > 0 && <p class="lacking">{missingInWords(cardsMissing)}</p>}
      <Terms key={`${id} ${uploads}`} id={id} room={code} />
      <Upload
        room={code}
        mixed={settings.deck !== "" && settings.mixed}
        onStored={() => setUploads((count) => count + 1)}
      />
      <div class="dialog-actions">
        <a class="button" href={`print?${printQuery}`} target="_blank" rel="noopener">
          {t("deck.print")}
        </a>
        <button type="button" class="button primary" onClick={onClose}>
          {t("deck.done")}
        </button>
      </div>
    </Dialog>
  );
}
