import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { isolate, t } from "../i18n";
import { Dialog } from "../ui/Dialog";
import { rescueFocus } from "../ui/focus";
import { Bring, useTyped } from "./Bring";
import { Choices, routeId } from "./Choices";
import { Editor } from "./Editor";
import { Forget } from "./parts";
import type { DialogProps } from "./play";
import { Shelf } from "./Shelf";
import { changeWork, setWork, useWork, type Work } from "./work";

export { default as styleSheet } from "./editor.css?lazy";

/** Stands where new words would come in, since they would push it out. */
function Homeless({ name = "" }: Work): JSX.Element {
  return (
    <div class="deck-alert stack">
      <p role="alert">{t("deck.full", { name: isolate(name) })}</p>
      <div class="deck-line">
        <button type="button" class="button" onClick={() => changeWork({ isHomeless: false })}>
          {t("deck.full.open")}
        </button>
        <Forget name={name} forget={() => setWork(undefined)} />
      </div>
    </div>
  );
}

function Chooser(props: DialogProps & { homeless: Work | undefined }): JSX.Element {
  const { settings, view, homeless, onClose } = props;
  const typed = useTyped();
  const deck = routeId(settings.deck);
  const query = new URLSearchParams(deck === "own" ? { deck, room: view.table.code } : { deck });
  const hasTyped = !homeless && typed.text.trim() !== "";
  return (
    <>
      <div class="deck-scroll stack">
        {homeless ? <Homeless {...homeless} /> : <Bring {...typed} />}
        <Shelf {...props} mayEdit={!homeless} />
        <Choices {...props} mayEdit={!homeless} />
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
  const isEditing = work !== undefined && !work.isHomeless;
  useLayoutEffect(() => rescueFocus(".deck-page"), [isEditing]);
  return (
    <Dialog title={t("deck.title")} onClose={props.onClose}>
      <div class="deck-page" tabIndex={-1}>
        {isEditing ? (
          <Editor {...props} work={work} isSafe={isSafe} />
        ) : (
          <Chooser {...props} homeless={work} />
        )}
      </div>
    </Dialog>
  );
}
