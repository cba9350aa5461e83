// The server's word on the deck in the works. An answer only ever brings remarks on what the host
// has edited, never its text, so a late one cannot undo any typing.
import { useEffect, useState } from "preact/hooks";
import { type Answer, type DeckError, type Draft, type Remark, readDraft } from "./api";
import { editedText, type Grid, gridOf } from "./grid";
import type { Work } from "./work";

/** Long enough to stay within the server's 90 drafts a minute. */
const PAUSE_MS = 700;
const RETRY_MS = 4000;
/** These name a row, but the rows after it were never read. */
const OVERFLOWS = ["deck_too_many_terms", "deck_too_many_faces"];

export interface Checked {
  work: Work;
  draft: Draft;
  grid: Grid;
  /** By the id of their row. */
  problems: Map<number, Remark[]>;
  placeless: Remark[];
  repeats: Set<number>;
}

async function check(work: Work): Promise<Answer<Checked>> {
  const { edited, text, reading } = work;
  const answer = await (edited
    ? readDraft(editedText(edited), "edited")
    : readDraft(text, reading));
  if (!answer.ok) return answer;
  const draft = answer.value;
  const grid = edited ?? gridOf(draft);
  const idOf = ({ index }: Remark): number => grid.rows[index ?? -1]?.id ?? -1;
  const problems = new Map<number, Remark[]>();
  const placeless: Remark[] = [];
  for (const problem of draft.problems) {
    const id = idOf(problem);
    if (id < 0 || OVERFLOWS.includes(problem.code)) placeless.push(problem);
    else problems.set(id, [...(problems.get(id) ?? []), problem]);
  }
  const repeats = new Set(draft.notes.filter(({ code }) => code === "repeat").map(idOf));
  return { ok: true, value: { work, draft, grid, problems, placeless, repeats } };
}

function saysTheSame(a: Work, b: Work): boolean {
  return a.edited === b.edited && a.text === b.text && a.reading === b.reading;
}

export interface Check {
  /** The latest answer, which may be about an earlier state. */
  checked: Checked | undefined;
  isFresh: boolean;
  failure: DeckError | undefined;
  /** An answer about the work as it is, without waiting for a pause. */
  now: () => Promise<Answer<Checked>>;
}

export function useCheck(work: Work): Check {
  const [checked, setChecked] = useState<Checked>();
  const [failure, setFailure] = useState<DeckError>();
  useEffect(() => {
    let isWanted = true;
    const ask = async (): Promise<void> => {
      const answer = await check(work);
      if (!isWanted) return;
      setFailure(answer.ok ? undefined : answer.error);
      if (answer.ok) setChecked(answer.value);
      else if (answer.error.code !== "deck_too_large") timer = setTimeout(ask, RETRY_MS);
    };
    const isTyping = checked && checked.work.reading === work.reading;
    let timer = setTimeout(ask, isTyping ? PAUSE_MS : 0);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [work.edited, work.text, work.reading]);
  const fresh = checked && saysTheSame(checked.work, work) ? checked : undefined;
  return {
    checked,
    isFresh: fresh !== undefined,
    failure,
    now: async () => (fresh ? { ok: true, value: fresh } : check(work)),
  };
}
