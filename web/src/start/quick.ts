// "Play now" opens a new table at an address that asks for a game against bots.
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import type { Session } from "../link/session";
import { recall } from "../storage";

export const QUICK = "#bots";
export const STRENGTH_KEY = "botStrength";
const MIDDLE_STRENGTH = 2;

type Stage = "asked" | "joining" | "starting" | "done";

/** Sends what is due. A table where people sit is left alone, and a refusal ends the attempt. */
function advance(session: Session, stage: Stage): Stage {
  if (!session.view || session.pending.length > 0) return stage;
  const { table, you } = session.view;
  if (stage === "asked" && !table.seats.some(Boolean)) {
    session.send({ type: "join", name: recall<string>("name")?.trim() || t("start.anonymous") });
    return "joining";
  }
  if (stage === "joining" && you.seat !== null) {
    const strength = recall<number>(STRENGTH_KEY) ?? MIDDLE_STRENGTH;
    session.send({ type: "addBot", strength });
    session.send({ type: "addBot", strength });
    session.send({ type: "start" });
    return "starting";
  }
  return "done";
}

/** Returns whether the table is still being laid. */
export function useQuickGame(session: Session): boolean {
  const [stage, setStage] = useState<Stage>(location.hash === QUICK ? "asked" : "done");
  useLayoutEffect(() => {
    if (stage !== "done") setStage(advance(session, stage));
  });
  return stage !== "done";
}
