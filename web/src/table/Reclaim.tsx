// R17: asking for one's seat from another device, and being let in.
import type { JSX } from "preact";
import { isAtDesk } from "../desk/Desk";
import { Nudge } from "../hosting/Hosting";
import { isolate, t } from "../i18n";
import { lazy } from "../lazy";
import { isHost, playersOf, type ScreenProps } from "./screen";

export const SeatRequest = lazy(
  () => import("./SeatRequest"),
  () => null,
);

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

/** Not a dialog: whoever is drawing can go on, and leave the answer to the others. */
export function ReclaimRequest(props: ScreenProps): JSX.Element | null {
  const { view } = props;
  const { table, you } = view;
  if (you.reclaim ? !you.reclaim.applicant : table.reclaims[0] && you.may.includes("admit"))
    return <SeatRequest {...props} />;
  // A desk has a place of its own for what waits for the host.
  const asked = isHost(view) && !isAtDesk(view) && (you.arrivals || table.approveDrawings);
  return asked ? <Nudge {...props} /> : null;
}
