// A host who plays is sent only their own table. To look over the others, they see what the wall sees.
import { createContext } from "preact";
import { useEffect, useState } from "preact/hooks";
import { language } from "../i18n";
import { useRedraw } from "../link/hooks";
import { openSession, type Session } from "../link/session";
import { makeToken } from "../link/token";
import type { View } from "../protocol";

/** The session that has the drawings, where that is not the host's own. */
export const Lookout = createContext<Session | null>(null);

export function useLookout({ table, overview }: View): Session | null {
  // A wall is sent no drawing that awaits approval, and shows none.
  const isNeeded = table.settings.tables && !overview && !table.approveDrawings;
  const [lookout, setLookout] = useState<Session | null>(null);
  const redraw = useRedraw();
  useEffect(() => {
    if (!isNeeded) return;
    const session = openSession(table.code, language(), makeToken());
    session.subscribe(() => redraw());
    setLookout(session);
    return () => {
      session.close();
      setLookout(null);
    };
  }, [isNeeded, table.code]);
  return lookout?.view?.overview ? lookout : null;
}
