// Those who wait for the host to let them in.

import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { isolate, t } from "../i18n";
import type { Session } from "../link/session";
import type { Arrival } from "../protocol";
import { OpenDialog } from "../table/Dialogs";
import type { ScreenProps } from "../table/screen";
import { CROSS, Icon } from "../ui/Icon";
import { PENCIL } from "../ui/signs";
import { useNoticed } from "../ui/useNoticed";

/** Without those whose answer is on its way. */
export function unanswered({ session, view }: ScreenProps): Arrival[] {
  const answered = session.pending.map((command) => command.type === "admit" && command.member);
  return view.you.arrivals?.filter(({ member }) => !answered.includes(member)) ?? [];
}

export function answer(session: Session, arrivals: Pick<Arrival, "member">[], on: boolean): void {
  for (const { member } of arrivals) session.send({ type: "admit", member, on });
}

function Row({ session, arrival }: { session: Session; arrival: Arrival }): JSX.Element {
  const open = useContext(OpenDialog);
  const noticed = useNoticed();
  const name = isolate(arrival.name);
  return (
    <li>
      <span>
        <bdi>{arrival.name}</bdi>
        {arrival.returning && <small>{t("hosting.arrival.returning")}</small>}
        {!arrival.present && <small>{t("lobby.away")}</small>}
      </span>
      {!arrival.returning && (
        <button
          type="button"
          class="button quiet"
          aria-label={t("hosting.arrival.rename", { name })}
          title={t("hosting.rename")}
          onClick={() => open(arrival.member)}
        >
          <Icon path={PENCIL} />
        </button>
      )}
      <button
        type="button"
        class="button quiet"
        aria-label={t("hosting.arrival.refuse", { name })}
        title={t("hosting.refuse")}
        disabled={!noticed}
        onClick={() => answer(session, [arrival], false)}
      >
        <Icon path={CROSS} />
      </button>
      <button
        type="button"
        class="button"
        aria-label={`${t("reclaim.admit")}: ${name}`}
        disabled={!noticed}
        onClick={() => answer(session, [arrival], true)}
      >
        {t("reclaim.admit")}
      </button>
    </li>
  );
}

export function Arrivals(props: ScreenProps): JSX.Element | null {
  const { session } = props;
  const arrivals = unanswered(props);
  // Whoever asks for another's place and stars gets an answer of their own.
  const newcomers = arrivals.filter(({ returning }) => !returning);
  if (arrivals.length === 0) return null;
  return (
    <section class="host-arrivals" aria-label={t("hosting.arrivals")}>
      <header>
        <h2>{t("hosting.arrivals.count", { count: arrivals.length })}</h2>
        {newcomers.length > 1 && (
          <button type="button" class="button" onClick={() => answer(session, newcomers, true)}>
            {t(newcomers.length < arrivals.length ? "hosting.admit.new" : "hosting.admit.all")}
          </button>
        )}
      </header>
      <ul>
        {arrivals.map((arrival) => (
          <Row key={arrival.member} session={session} arrival={arrival} />
        ))}
      </ul>
    </section>
  );
}
