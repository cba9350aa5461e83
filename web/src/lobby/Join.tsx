import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { Languages } from "../language/Languages";
import type { Table } from "../protocol";
import { recall, remember } from "../storage";
import { ReclaimButtons } from "../table/Reclaim";
import { hostName, type ScreenProps } from "../table/screen";
import { BotMark } from "../ui/BotMark";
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
  return table.settings.tables || table.seats.includes(null) ? null : "full";
}

function hasHost(table: Table): boolean {
  return Boolean(table.host) || table.seats.some((player) => player?.host);
}

function greeting(table: Table): string {
  return hasHost(table) ? t("join.invited", { name: hostName(table) }) : t("join.first");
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
  const { tables, rounds } = table.settings;
  const [name, setName] = useState(recall<string>("name") ?? "");
  const [wish, setWish] = useState(-1);
  const [returning, setReturning] = useState(false);
  const obstacle = obstacleAt(table);
  const playsLater = tables && obstacle === "running" && table.round < rounds;
  // A host who approves arrivals has to see who is asking.
  const named = returning || !table.madeUpNames || Boolean(table.approveArrivals);
  // Without a wish the server picks, so that two who join at once never collide.
  const seat = !obstacle && table.seats[wish] === null ? wish : undefined;
  const submit = (event: Event, watch?: boolean): void => {
    event.preventDefault();
    if (session.pending.some((command) => command.type === "join")) return;
    if (!table.madeUpNames) remember("name", name);
    session.send({ type: "join", name: named ? name : "", seat, watch });
  };
  const comeBack = (): void => {
    setName("");
    setReturning(true);
  };
  // A visitor sees one table of many, so there a place is asked for by typing its person's name.
  const wayBack = tables ? (
    !returning &&
    (table.locked || !named) && (
      <button type="button" class="button quiet" onClick={comeBack}>
        {t("crowd.return")}
      </button>
    )
  ) : (
    <ReclaimButtons session={session} view={view} />
  );
  if (table.locked && !returning)
    return (
      <Message mood="asleep" title={t("join.locked")} text={t("join.locked.help")}>
        {wayBack}
        <Home />
        <Languages />
      </Message>
    );
  const help = (): string => {
    if (returning) return t("crowd.return.help");
    if (!obstacle) return greeting(table);
    if (obstacle === "over") return t("join.over.help");
    return t(playsLater ? "crowd.late" : "audience.invitation");
  };
  return (
    <Message mood="happy" title={t(obstacle ? `join.${obstacle}` : "join.title")} text={help()}>
      <form class="stack" onSubmit={submit}>
        {named && <NameField name={name} onInput={setName} />}
        {!obstacle && !tables && (
          <Colours table={table} chosen={seat ?? table.seats.indexOf(null)} onChoose={setWish} />
        )}
        <button type="submit" class="button primary big">
          {t(obstacle && !playsLater && !returning ? "audience.join" : "join.sit")}
        </button>
      </form>
      {wayBack}
      {obstacle ? (
        <Home />
      ) : (
        hasHost(table) && (
          <button type="button" class="button quiet" onClick={(event) => submit(event, true)}>
            {t("audience.watch")}
          </button>
        )
      )}
      <Languages />
    </Message>
  );
}
