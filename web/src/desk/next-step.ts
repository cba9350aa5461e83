// What comes next in each phase, and the line that goes with its button.

import { awaitingApproval, drawersIn, isSeated } from "../hosting/people";
import { t } from "../i18n";
import type { Command, Overview, View } from "../protocol";
import { errorText } from "../table/errors";

export interface Step {
  label: string;
  /** Missing while the step cannot be taken. The note then says why. */
  command?: Command;
  note: string;
}

function ifAllowed({ you }: View, type: "start" | "advance" | "rematch"): Command | undefined {
  return you.may.includes(type) ? { type } : undefined;
}

function readiness({ people }: Overview): string {
  const seated = people.filter((person) => isSeated(person) && !person.gone);
  return t("ready.count", {
    count: seated.filter(({ ready }) => ready).length,
    all: seated.length,
  });
}

function inLobby(view: View): Step {
  const { cannotStart, arrivals } = view.you;
  const notes = [
    cannotStart && errorText(cannotStart),
    arrivals && t("hosting.arrivals.count", { count: arrivals.length }),
  ];
  return {
    label: t("lobby.start"),
    command: ifAllowed(view, "start"),
    note: notes.filter(Boolean).join(" ") || t("lobby.allHere"),
  };
}

function inPreview(view: View, overview: Overview): Step {
  const command = ifAllowed(view, "advance");
  const tooFew = t(view.table.settings.tables ? "hosting.tooFew" : "desk.tooFew");
  return { label: t("desk.begin"), command, note: command ? readiness(overview) : tooFew };
}

function afterPlay(view: View, overview: Overview): Step {
  const { round, settings } = view.table;
  const label = t(round < settings.rounds ? "result.next" : "desk.final");
  if (overview.phase === "play") {
    const count = overview.tables.filter(({ phase }) => phase === "result").length;
    const all = overview.tables.length;
    return { label, note: t(all > 1 ? "desk.tablesPlaying" : "desk.tablePlaying", { count, all }) };
  }
  const count = awaitingApproval(view, drawersIn(view)).length;
  const note = count > 0 ? t("hosting.approve.due", { count }) : t("desk.reveal");
  return { label, command: ifAllowed(view, "advance"), note: `${readiness(overview)}. ${note}` };
}

export function nextStep(view: View, overview: Overview): Step {
  if (overview.phase === "lobby") return inLobby(view);
  if (overview.phase === "over")
    return {
      label: t("desk.again"),
      command: ifAllowed(view, "rematch"),
      note: t("desk.again.note"),
    };
  if (view.overview?.pausedByHost)
    return {
      label: t("hosting.resume"),
      command: { type: "pause", on: false },
      note: t("desk.paused"),
    };
  const step = (overview.phase === "preview" ? inPreview : afterPlay)(view, overview);
  const waitsForPeople = view.table.paused && overview.phase === "play";
  return waitsForPeople ? { ...step, note: t("desk.nobodyHere") } : step;
}
