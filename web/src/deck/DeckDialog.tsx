import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { isolate, t } from "../i18n";
import { Dialog } from "../ui/Dialog";
import { rescueFocus } from "../ui/focus";
import { DeckChoice, routeId } from "./DeckChoice";
import { Editor } from "./Editor";
import { Paste, useTyped } from "./Paste";
import { Forget } from "./parts";
import type { DialogProps } from "./play";
import { Shelf } from "./Shelf";
import { changeWork, setWork, useWork, type Work } from "./work";

export { default as styleSheet } from "./editor.css?lazy";

/** Stands where new words would come in, since they would push it out. */
function Unkept({ name = "" }: Work): JSX.Element {
  return (
    <div class="deck-alert stack">
      <p role="alert">{t("deck.full", { name: isolate(name) })}</p>
      <div class="deck-line">
        <button type="button" class="button" onClick={() => changeWork({ isUnkept: false })}>
          {t("deck.full.open")}
        </button>
        <Forget name={name} forget={() => setWork(undefined)} />
      </div>
    </div>
  );
}

function Chooser(props: DialogProps & { unkept: Work | undefined }): JSX.Element {
  const { settings, view, unkept, onClose } = props;
  const typed = useTyped();
  const deck = routeId(settings.deck);
  const query = new URLSearchParams(deck === "own" ? { deck, room: view.table.code } : { deck });
  const hasTyped = !unkept && typed.text.trim() !== "";
  return (
    <>
      <div class="deck-scroll stack">
        {unkept ? <Unkept {...unkept} /> : <Paste {...typed} />}
        <Shelf {...props} mayEdit={!unkept} />
        <DeckChoice {...props} mayEdit={!unkept} />
      </div>
      <footer class="deck-footer dialog-actions">
        <a class="button" href={`print?${query}`} target="_blank" rel="noopener">
          {t("deck.print")}
        </a>
        <button
          type="button"
          class="button primary"
          onClick={() => (hasTyped ? typed.open(typed.text) : onClose())}
        >
          {t(hasTyped ? "deck.typed" : "deck.done")}
        </button>
      </footer>
    </>
  );
}

/** Where the host chooses the cards, or brings their own. */
export function Page(props: DialogProps): JSX.Element {
  const { work, isSafe } = useWork();
  const isEditing = work !== undefined && !work.isUnkept;
  useLayoutEffect(() => rescueFocus(".deck-page"), [isEditing]);
  return (
    <Dialog title={t("deck.title")} onClose={props.onClose}>
      <div class="deck-page" tabIndex={-1}>
        {isEditing ? (
          <Editor {...props} work={work} isSafe={isSafe} />
        ) : (
          <Chooser {...props} unkept={work} />
        )}
      </div>
    </Dialog>
  );
}
