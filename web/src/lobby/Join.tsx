import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isolate, t } from "../i18n";
import type { Table } from "../protocol";
import { recall, remember } from "../storage";
import { playersOf, type ScreenProps } from "../table/screen";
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
          <bdi>{taken?.name ?? colourName(seat)}</bdi>
        </label>
      ))}
    </fieldset>
  );
}

/** Why there is no seat to be had, if there is none. */
export function obstacleAt(table: Table): "running" | "full" | null {
  if (table.phase !== "lobby") return "running";
  return table.seats.includes(null) ? null : "full";
}

function greeting(table: Table): string {
  const host = playersOf(table).find((player) => player.host);
  return host ? t("join.invited", { name: isolate(host.name) }) : t("join.first");
}

/** What a visitor sees: a name, a colour, and in. */
export function Join({ session, view: { table } }: ScreenProps): JSX.Element {
  const [name, setName] = useState(recall<string>("name") ?? "");
  const [wish, setWish] = useState(-1);
  const obstacle = obstacleAt(table);
  // Without a wish the server picks, so that two who join at once never collide.
  const seat = !obstacle && table.seats[wish] === null ? wish : undefined;
  const submit = (event: Event): void => {
    event.preventDefault();
    if (session.pending.some((command) => command.type === "join")) return;
    remember("name", name);
    session.send({ type: "join", name, seat });
  };
  return (
    <Message
      mood={obstacle ? "sheepish" : "happy"}
      title={t(obstacle ? `join.${obstacle}` : "join.title")}
      text={obstacle ? t(`join.${obstacle}.help`) : greeting(table)}
    >
      <form class="stack" onSubmit={submit}>
        <NameField name={name} onInput={setName} />
        {!obstacle && (
          <Colours table={table} chosen={seat ?? table.seats.indexOf(null)} onChoose={setWish} />
        )}
        <button type="submit" class="button primary big">
          {t(obstacle ? "join.wait" : "join.sit")}
        </button>
      </form>
      {obstacle && (
        <a class="button" href="./">
          {t("common.home")}
        </a>
      )}
      <Languages />
    </Message>
  );
}
