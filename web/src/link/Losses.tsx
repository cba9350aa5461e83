import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { isKey, isolate, t } from "../i18n";
import { errorText } from "../table/errors";
import type { Loss } from "./loss-log";
import type { Session } from "./session";
import "./losses.css";

const SHOWN_MS = 4_500;
const SHOWN_PER_SENTENCE_MS = 2_500;
/** More would cover a phone's screen, so the rest wait their turn. */
const MOST_SHOWN = 4;
const LONGEST_QUOTE = 60;

function shortened(text: string): string {
  const characters = [...text];
  return characters.length > LONGEST_QUOTE
    ? `${characters.slice(0, LONGEST_QUOTE).join("")}…`
    : text;
}

/** What was lost. Empty where the reason says it all, as for a name that is taken. */
function describe({ command, drawer }: Loss, { view }: Session): string {
  if (command?.type === "chat") {
    return command.text.trim() && t("lost.chat", { text: isolate(shortened(command.text)) });
  }
  if (command?.type === "guess") {
    const name = drawer ?? view?.table.seats[command.seat]?.name ?? "";
    return t("lost.guess", { name: isolate(name) });
  }
  const key = `lost.${command?.type ?? "ink"}`;
  return isKey(key) ? t(key) : "";
}

const fold = (name: string): string => name.normalize("NFKC").trim().toLowerCase();

/** Whoever gives the name of a seat that is away is probably its owner on a new device. */
function reason({ code, command }: Loss, { view }: Session): string {
  const away =
    code === "name_taken" &&
    command?.type === "join" &&
    view?.table.seats.find(
      (seat) => seat?.member != null && !seat.present && fold(seat.name) === fold(command.name),
    );
  return away ? t("reclaim.pointer", { name: isolate(away.name) }) : errorText(code);
}

/** Calls `done` once the page has been in sight for `ms` on end. Starts again when `news` changes. */
function useReadingTime(news: unknown, ms: number, done: () => void): void {
  useEffect(() => {
    let timer = 0;
    const start = (): void => {
      clearTimeout(timer);
      if (news && !document.hidden) timer = setTimeout(done, ms);
    };
    start();
    document.addEventListener("visibilitychange", start);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", start);
    };
  }, [news]);
}

/** Tells the player what the table did not get, and why. */
export function Losses({ session }: { session: Session }): JSX.Element {
  const { losses } = session;
  const shown = losses.untold.slice(0, MOST_SHOWN);
  const sentences = (some: Loss[]): string[] =>
    some.map((loss) => describe(loss, session)).filter(Boolean);
  const readingMs = SHOWN_MS + SHOWN_PER_SENTENCE_MS * sentences(shown).length;
  useReadingTime(shown.at(-1), readingMs, () => losses.markTold(shown));
  return (
    <div class="losses" role="alert">
      {[...new Set(shown.map(({ code }) => code))].map((code) => (
        // biome-ignore lint/a11y/useKeyWithClickEvents: it also goes by itself
        <p
          key={code}
          class="problem"
          onClick={() => losses.markTold(shown.filter((loss) => loss.code === code))}
        >
          {sentences(shown.filter((loss) => loss.code === code)).map((sentence, index) => (
            <b key={index}>{sentence} </b>
          ))}
          {reason(shown.find((loss) => loss.code === code) as Loss, session)}
        </p>
      ))}
    </div>
  );
}
