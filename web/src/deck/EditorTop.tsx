// The deck's name, and the ways to leave, save or forget it.
import type { JSX } from "preact";
import { Save } from "../gallery/Save";
import { t } from "../i18n";
import { PREVIOUS } from "../ui/signs";
import { type EditorState, toKeep } from "./editor-state";
import { forgetKept, keptWithFile, putAway } from "./kept";
import { Forget, IconButton } from "./parts";
import { changeWork, currentWork, setWork } from "./work";

export function EditorTop(state: EditorState): JSX.Element {
  const { work, name, checked, now } = state;
  const leave = async (): Promise<void> => {
    // Words that were only looked at need no word from the server.
    const kept = work.edited ? undefined : keptWithFile(work.text);
    if (kept?.id === work.id) return void putAway({ ...kept, name, setup: work.setup });
    const answer = await now();
    if (currentWork() === work) putAway(toKeep(state, answer.ok ? answer.value.draft : undefined));
  };
  const forget = (): void => {
    forgetKept(work.id);
    forgetKept(keptWithFile(checked?.draft.file)?.id ?? "");
    setWork(undefined);
  };
  const makeFile = async (): Promise<Blob> => {
    const answer = await now();
    if (!answer.ok || !answer.value.draft.file) throw new Error("The deck has no clean file");
    // Without the mark, Excel takes it for another encoding.
    return new Blob(["\ufeff", answer.value.draft.file], { type: "text/csv" });
  };
  return (
    <div class="deck-line deck-top">
      <IconButton path={PREVIOUS} label={t("deck.back")} onClick={leave} />
      <input
        class="field"
        dir="auto"
        maxLength={60}
        aria-label={t("deck.name")}
        value={work.name ?? name}
        placeholder={name}
        onInput={(event) => changeWork({ name: event.currentTarget.value })}
      />
      {checked?.draft.file && (
        <Save name={name} extension="csv" make={makeFile}>
          <span>{t("deck.save")}</span>
        </Save>
      )}
      <Forget name={name} forget={forget} />
    </div>
  );
}
