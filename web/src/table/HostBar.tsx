// R22: a host who plays along at several tables sets the pace, where the others say "ready".
import type { JSX } from "preact";
import { type Key, t } from "../i18n";
import { useRoomElapsed } from "../link/hooks";
import type { Overview, Table, View } from "../protocol";
import { beatAt } from "../result/timeline";
import { useNoticed } from "../ui/useNoticed";
import type { ScreenProps } from "./screen";

interface ButtonProps extends ScreenProps {
  type: "advance" | "reseat";
  label: Key;
  primary?: boolean;
}

/** It moves everyone on, so it takes no tap that was meant for what stood here before. */
function PaceButton({ session, view, type, label, primary }: ButtonProps): JSX.Element {
  const noticed = useNoticed();
  const sent = session.pending.some((command) => command.type === type);
  return (
    <button
      type="button"
      class={primary ? "button primary" : "button"}
      disabled={!noticed || !view.you.may.includes(type)}
      onClick={() => sent || session.send({ type })}
    >
      {t(label)}
    </button>
  );
}

function onwardLabel({ result, round, settings }: Table): Key {
  if (!result) return "desk.begin";
  return round < settings.rounds ? "result.next" : "result.toWinner";
}

/** The table that finished last has a show about as long as this one's. */
function isRevealing({ table, overview }: View, elapsedMs: number): boolean {
  const sinceMs = overview?.sinceMs ?? null;
  if (!table.result || sinceMs === null) return false;
  return beatAt({ ...table.result, sinceMs }, table.settings.shortShow, elapsedMs) !== null;
}

function Latecomers(props: ScreenProps & { people: Overview["people"] }): JSX.Element | null {
  const count = props.people.filter(({ seat }) => seat === undefined).length;
  if (count === 0 || !props.view.you.may.includes("reseat")) return null;
  return (
    <div class="ready-bar latecomers">
      <p role="status">{t("crowd.unseated", { count })}</p>
      <PaceButton {...props} type="reseat" label="hosting.reseat" />
    </div>
  );
}

export function HostBar(props: ScreenProps): JSX.Element {
  const { table, you, overview } = props.view;
  const elapsedMs = useRoomElapsed(props.session, 1000);
  const present = overview?.people.filter(({ away, gone }) => !away && !gone) ?? [];
  const others = present.filter(({ seat, member }) => seat !== undefined && member !== you.member);
  const ready = others.filter((person) => person.ready).length;
  const playing = overview?.tables.filter(({ phase }) => phase === "play").length ?? 0;
  const revealing = ready < others.length && isRevealing(props.view, elapsedMs);
  const progress = (): string => {
    if (playing > 0) return t("crowd.playing", { count: playing });
    return t(revealing ? "crowd.revealing" : "ready.count", { count: ready, all: others.length });
  };
  return (
    <div class="host-bar">
      <Latecomers {...props} people={present} />
      <div class="ready-bar">
        <p class="pace" role="status">
          {progress()}
        </p>
        <PaceButton {...props} type="advance" label={onwardLabel(table)} primary={!revealing} />
      </div>
    </div>
  );
}
