import { useEffect, useRef } from "preact/hooks";
import { language } from "../i18n";
import type { Session } from "../link/session";

/** Tells the table of a switch of language, as soon as it would listen. */
export function useSharedLanguage(session: Session, second?: string): void {
  const told = useRef([language(), undefined].join());
  useEffect(() => {
    const now = [language(), second].join();
    if (told.current === now || !session.view?.you.may.includes("language")) return;
    told.current = now;
    session.send({ type: "language", language: language(), second });
  });
}
