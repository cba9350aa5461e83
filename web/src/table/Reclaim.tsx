// R17: asking for one's seat from another device, and being let in.
import type { JSX } from "preact";
import { isolate, t } from "../i18n";
import { nameOf, playersOf, type ScreenProps } from "./screen";

/** One button for each seat whose person is away. A visitor joins the audience on the way. */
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
    if (visitor) session.send({ type: "join", name, watch: true });
    session.send({ type: "reclaim", seat });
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
export function ReclaimRequest({ session, view: { table, you } }: ScreenProps): JSX.Element | null {
  const [request] = table.reclaims;
  if (table.reclaims.some(({ member }) => member === you.member))
    return <p>{t("reclaim.waiting")}</p>;
  if (!request || !you.may.includes("admit")) return null;
  const answer = (on: boolean) => () => session.send({ type: "admit", member: request.member, on });
  return (
    <p class="request">
      {t("reclaim.question", {
        guest: isolate(request.name),
        name: isolate(nameOf(table, request.seat)),
      })}
      <span class="dialog-actions">
        <button type="button" class="button" onClick={answer(false)}>
          {t("reclaim.refuse")}
        </button>
        <button type="button" class="button primary" onClick={answer(true)}>
          {t("reclaim.admit")}
        </button>
      </span>
    </p>
  );
}
