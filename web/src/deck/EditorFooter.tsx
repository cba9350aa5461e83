// The button that plays the deck, or leads to its next problem.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import type { DeckError } from "./api";
import { type EditorState, toKeep } from "./editor-state";
import { putAway } from "./kept";
import { Refusal } from "./parts";
import { play } from "./play";
import { showNextProblem } from "./Rows";
import { changeWork, currentWork } from "./work";

export function EditorFooter(state: EditorState): JSX.Element {
  const { work, grid, checked, isFresh, failure, count, isTooFew, latest, view } = state;
  const [isBusy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<DeckError>();
  const visited = useRef<Element | null>(null);
  const send = async (): Promise<DeckError | undefined> => {
    const checking = await state.now();
    if (!checking.ok) return checking.error;
    const { draft } = checking.value;
    if (!draft.file) return undefined;
    const setup = isTooFew ? { ...work.setup, mixed: true } : work.setup;
    const answer = await play(state, draft.file, setup);
    if (!answer.ok && answer.error.code !== "deck_too_small") return answer.error;
    // On a slow line the host may have gone on working, which must not be lost.
    if (currentWork() !== work) return answer.ok ? { code: "changed_since" } : answer.error;
    if (!answer.ok) changeWork({ isTooFew: true });
    else if (putAway({ ...toKeep(state, draft), setup, room: view.table.code })) state.onClose();
    return answer.ok ? undefined : answer.error;
  };
  const use = async (): Promise<void> => {
    if (isBusy) return;
    setBusy(true);
    setRefusal(undefined);
    setRefusal(await send());
    setBusy(false);
  };
  const next = (): void => {
    visited.current = showNextProblem(visited.current) ?? null;
  };
  const label = grid?.isList === false ? (isTooFew ? "mixedRows" : "rows") : "words";
  const isOutdated = refusal?.code === "deck_too_small" && !work.isTooFew;
  return (
    <footer class="deck-footer stack">
      <Refusal error={(!isOutdated && refusal) || failure} />
      {latest && (
        <p class="deck-line deck-undo" role="status">
          <span>{latest.text}</span>
          <button type="button" class="deck-link" onClick={latest.undo}>
            {t("deck.undo")}
          </button>
        </p>
      )}
      {grid && checked?.problems.size ? (
        <div class="deck-line deck-trouble">
          <b role="status">{t("deck.problems", { count: checked.draft.problemCount })}</b>
          <button type="button" class="button" onClick={next}>
            {t("deck.problems.next")}
          </button>
        </div>
      ) : (
        <button
          type="button"
          class="button primary big"
          aria-busy={isBusy}
          disabled={!count || (isFresh && !checked?.draft.file)}
          onClick={use}
        >
          {isBusy ? t("deck.sending") : count ? t(`deck.play.${label}`, { count }) : t("deck.play")}
        </button>
      )}
    </footer>
  );
}
