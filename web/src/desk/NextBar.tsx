import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Sheep } from "../ui/Sheep";
import type { DeskProps } from "./desk-props";
import { nextStep } from "./next-step";

const SETTLING_MS = 1000;

/** False for the first moment of each `meaning`. */
function useSettled(meaning: string): boolean {
  const [settled, setSettled] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => setSettled(meaning), SETTLING_MS);
    return () => {
      clearTimeout(timer);
      setSettled("");
    };
  }, [meaning]);
  return settled === meaning;
}

/**
 * The one button for what comes next. It stays the same element, so that it keeps the focus, and
 * rests whenever its meaning changes: a second press, or one that the players beat by getting
 * ready, was meant for the step before.
 */
export function NextBar({ session, view, overview }: DeskProps): JSX.Element {
  const { label, command, note } = nextStep(view, overview);
  const { game, round, step } = view.table;
  const settled = useSettled([game, round, overview.phase, command?.type].join());
  const isSent = (): boolean => session.pending.some(({ type }) => type === command?.type);
  const press = (): void => {
    // The session may be a frame ahead of this screen.
    if (command && settled && !isSent() && session.view?.table.step === step) session.send(command);
  };
  return (
    <footer class="prompt desk-next">
      <Sheep mood={command && !view.table.paused ? "happy" : "asleep"} />
      <p id="desk-note">{note}</p>
      <button
        type="button"
        class={command ? "button primary big" : "button big blocked"}
        aria-disabled={!command || !settled || isSent()}
        aria-describedby="desk-note"
        onClick={press}
        onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
      >
        {label}
      </button>
    </footer>
  );
}
