import type { JSX } from "preact";
import { t } from "../i18n";
import { isWithheld, type ScreenProps } from "../table/screen";
import { Icon } from "../ui/Icon";
import { who } from "./words";

const HEART = "M12 20.5C-2 11 5 .5 12 8c7-7.5 14 3 0 12.5z";

/** This round's hearts on a drawing. Whoever may give one gets a button, and the rest the count. */
export function HeartButton({
  session,
  view,
  seat,
}: ScreenProps & { seat: number }): JSX.Element | null {
  const { table, you } = view;
  const given = you.hearted.includes(seat);
  // A tap shows at once, whatever the line.
  const wishes = session.pending.flatMap((command) =>
    command.type === "heart" && command.seat === seat ? [command.on] : [],
  );
  const on = wishes.at(-1) ?? given;
  const count = (table.seats[seat]?.hearts ?? 0) + Number(on) - Number(given);
  const face = (
    <>
      <Icon path={HEART} />
      {count > 0 && <b key={count}>{count}</b>}
    </>
  );
  if (!you.targets.heart.includes(seat) || isWithheld(table, seat)) {
    return count > 0 ? (
      <span class="heart-count" role="img" aria-label={t("show.hearts", { count })}>
        {face}
      </span>
    ) : null;
  }
  return (
    <button
      type="button"
      class="heart-count"
      aria-pressed={on}
      aria-label={t("show.heart", who(table, seat))}
      onClick={() => session.send({ type: "heart", seat, on: !on })}
    >
      {face}
    </button>
  );
}
