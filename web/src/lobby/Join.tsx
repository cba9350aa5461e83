import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isolate, t } from "../i18n";
import type { Table } from "../protocol";
import { recall, remember } from "../storage";
import { ReclaimButtons } from "../table/Reclaim";
import { playersOf, type ScreenProps } from "../table/screen";
import { BotMark } from "../ui/BotMark";
import { Languages } from "../ui/Languages";
import { Message } from "../ui/Message";
import { colourName, SeatShape, seatColours } from "../ui/PlayerTag";
import { NameField } from "./NameField";

function Colours(props: {
  table: Table;
  chosen: number;
  onChoose: (seat: number) => void;
}): JSX.Element {
  return (
    <fieldset class="colours" aria-label={t("join.colour")}>
      {props.table.seats.map((taken, seat) => (
        <label key={seat} style={seatColours(seat)}>
          <input
            type="radio"
            name="colour"
            disabled={taken !== null}
            checked={seat === props.chosen}
            onChange={() => props.onChoose(seat)}
          />
          <SeatShape seat={seat} />
          <bdi>
            {taken?.name ?? colourName(seat)}
            {taken && <BotMark seat={seat} name={taken.name} />}
          </bdi>
        </label>
      ))}
    </fieldset>
  );
}

/** Why there is no seat to be had, if there is none. */
function obstacleAt(table: Table): "running" | "over" | "full" | null {
  if (table.phase === "over") return "over";
  if (table.phase !== "lobby") return "running";
  return table.seats.includes(null) ? null : "full";
}

function greeting(table: Table): string {
  const host = playersOf(table).find((player) => player.host);
  return host ? t("join.invited", { name: isolate(host.name) }) : t("join.first");
}

function Home(): JSX.Element {
  return (
    <a class="button quiet" href="./">
      {t("common.home")}
    </a>
  );
}

/** What a visitor sees: a name, a colour, and in. */
export function Join({ session, view }: ScreenProps): JSX.Element {
  const { table } = view;
  const [name, setName] = useState(recall<string>("name") ?? "");
  const [wish, setWish] = useState(-1);
  const obstacle = obstacleAt(table);
  // Without a wish the server picks, so that two who join at once never collide.
  const seat = !obstacle && table.seats[wish] === null ? wish : undefined;
  const submit = (event: Event, watch?: boolean): void => {
    event.preventDefault();
    if (session.pending.some((command) => command.type === "join")) return;
    remember("name", name);
    session.send({ type: "join", name, seat, watch });
  };
  if (table.locked)
    return (
      <Message mood="asleep" title={t("join.locked")} text={t("join.locked.help")}>
        <ReclaimButtons session={session} view={view} />
        <Home />
        <Languages />
      </Message>
    );
  return (
    <Message
      mood="happy"
      title={t(obstacle ? `join.${obstacle}` : "join.title")}
      text={
        obstacle
          ? t(obstacle === "over" ? "join.over.help" : "audience.invitation")
          : greeting(table)
      }
    >
      <form class="stack" onSubmit={submit}>
        <NameField name={name} onInput={setName} />
        {!obstacle && (
          <Colours table={table} chosen={seat ?? table.seats.indexOf(null)} onChoose={setWish} />
        )}
        <button type="submit" class="button primary big">
          {t(obstacle ? "audience.join" : "join.sit")}
        </button>
      </form>
      <ReclaimButtons session={session} view={view} />
      {obstacle ? (
        <Home />
      ) : (
        table.seats.some(Boolean) && (
          <button type="button" class="button quiet" onClick={(event) => submit(event, true)}>
            {t("audience.watch")}
          </button>
        )
      )}
      <Languages />
    </Message>
  );
}
