// R17: asking for one's seat from another device, and being let in.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isAtDesk } from "../desk/Desk";
import { Nudge } from "../hosting/Hosting";
import { isolate, type Key, t } from "../i18n";
import type { Table, View } from "../protocol";
import { Message } from "../ui/Message";
import { useNoticed } from "../ui/useNoticed";
import { isHost, nameOf, playersOf, type ScreenProps } from "./screen";

/** One button for each seat whose person is away. A visitor asks by joining under their name. */
export function ReclaimButtons({
  session,
  view: { table, you },
  onAsk,
}: ScreenProps & { onAsk?: () => void }): JSX.Element {
  const visitor = you.member === null;
  const away = playersOf(table).filter(({ seat, member, present }) =>
    visitor ? member !== null && !present : you.targets.reclaim.includes(seat),
  );
  const ask = (seat: number, name: string): void => {
    session.send(visitor ? { type: "join", name, watch: true } : { type: "reclaim", seat });
    onAsk?.();
  };
  return (
    <>
      {away.map(({ seat, name }) => (
        <button key={seat} type="button" class="button wordy" onClick={() => ask(seat, name)}>
          {t("reclaim.ask", { name: isolate(name) })}
        </button>
      ))}
    </>
  );
}

/** How the own request stands. */
function prospect({ table, you }: View): string {
  if (you.reclaim?.admitted) return t("reclaim.admitted");
  if (table.settings.tables || table.approveArrivals) return t("hosting.awaited");
  const someoneIsHere = playersOf(table).some(({ present, bot }) => present && !bot);
  return t(someoneIsHere ? "reclaim.waiting" : "reclaim.nobody");
}

/** For someone who has joined only to get their seat back. */
export function Applicant({ session, view }: ScreenProps): JSX.Element {
  return (
    <Message mood="asleep" title={t("reclaim.title", { name: isolate(view.you.name ?? "") })}>
      <p class="hint" role="status">
        {prospect(view)}
      </p>
      <button type="button" class="button" onClick={() => session.send({ type: "leave" })}>
        {t("common.cancel")}
      </button>
    </Message>
  );
}

function Request({
  session,
  view,
  request,
}: ScreenProps & { request: Table["reclaims"][number] }): JSX.Element {
  const noticed = useNoticed();
  const [banning, setBanning] = useState(false);
  const { member } = request;
  const name = nameOf(view.table, request.seat);
  const choice = (label: Key, onClick: () => void, kind = ""): JSX.Element => (
    <button
      key={label}
      type="button"
      class={`button ${kind}`}
      disabled={!noticed}
      onClick={onClick}
    >
      {t(label)}
    </button>
  );
  const answer = (on: boolean) => () => session.send({ type: "admit", member, on });
  if (banning)
    return (
      <p class="request">
        {t("reclaim.ban")}
        <span>
          {choice("common.cancel", () => setBanning(false))}
          {choice("hosting.confirm", () => session.send({ type: "ban", member }), "danger")}
        </span>
      </p>
    );
  return (
    <p class="request">
      {t("reclaim.question", { name: isolate(name) })}{" "}
      {request.name !== name && t("reclaim.guest", { guest: isolate(request.name) })}
      <span>
        {view.you.may.includes("ban") && choice("hosting.ban", () => setBanning(true))}
        {choice("reclaim.refuse", answer(false))}
        {choice("reclaim.admit", answer(true), "primary")}
      </span>
    </p>
  );
}

/** Not a dialog: whoever is drawing can go on, and leave the answer to the others. */
export function ReclaimRequest({ session, view }: ScreenProps): JSX.Element | null {
  const { table, you } = view;
  const [request] = table.reclaims;
  if (you.reclaim && !you.reclaim.applicant) return <p>{prospect(view)}</p>;
  if (!request || !you.may.includes("admit")) {
    // A desk has a place of its own for what waits for the host.
    const asked = isHost(view) && !isAtDesk(view) && (you.arrivals || table.approveDrawings);
    return asked ? <Nudge session={session} view={view} /> : null;
  }
  // Each request, and each screen that moves it, starts its first moment anew.
  return (
    <Request
      key={`${request.member}.${table.phase}`}
      session={session}
      view={view}
      request={request}
    />
  );
}
