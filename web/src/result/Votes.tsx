import type { JSX } from "preact";
import { t } from "../i18n";
import type { Command, Table, View } from "../protocol";
import { type OpenVote, openVotes, playersOf, type ScreenProps } from "../table/screen";
import { Dialog } from "../ui/Dialog";
import { SeatShape } from "../ui/PlayerTag";
import { useNoticed } from "../ui/useNoticed";
import { who } from "./words";

const AGREE = { claim: "agreeWrongTerm", foul: "agreeFoul" } as const;
const FOUL_VOTES = 3;

/** R16: who could make a foul on this drawing stand. At a small table only its drawer can. */
export function foulJudges(table: Table, seat: number): "table" | "drawer" | null {
  const people = playersOf(table).filter(({ member, bot }) => member !== null && !bot);
  const others = people.filter((person) => person.seat !== seat);
  if (others.length >= FOUL_VOTES) return "table";
  return others.length < people.length ? "drawer" : null;
}

/** The command with which the viewer would support the vote, if their support counts. */
function support({ table, you }: View, { kind, seat }: OpenVote): Command | null {
  const counts = kind === "claim" || seat === you.seat || foulJudges(table, seat) === "table";
  return counts && you.targets[AGREE[kind]].includes(seat) ? { type: AGREE[kind], seat } : null;
}

/** The votes that wait for this viewer's word. */
export function votesFor(view: View): OpenVote[] {
  return openVotes(view.table).filter((vote) => support(view, vote));
}

function Tally({
  table,
  own,
  kind,
  seat,
  vote,
}: OpenVote & { table: Table; own: boolean }): JSX.Element {
  if (kind === "foul" && foulJudges(table, seat) !== "table")
    return <small>{t(own ? "vote.foul.drawer.own" : "vote.foul.drawer", who(table, seat))}</small>;
  return (
    <small>
      {vote.agreed.map((voter) => (
        <SeatShape key={voter} seat={voter} />
      ))}
      {t(`vote.${kind}.count`, { count: vote.agreed.length, needed: vote.needed })}
    </small>
  );
}

function Ballot({ session, view, open }: ScreenProps & { open: OpenVote }): JSX.Element {
  const command = support(view, open);
  const own = open.seat === view.you.seat;
  const noticed = useNoticed();
  return (
    <div class="vote">
      <p>
        <b>{t(own ? `vote.${open.kind}.own` : `vote.${open.kind}`, who(view.table, open.seat))}</b>
        <Tally table={view.table} own={own} {...open} />
      </p>
      {command && (
        <button
          type="button"
          class="button"
          disabled={!noticed}
          onClick={() => session.send(command)}
        >
          {t(own ? "vote.accept" : "vote.agree")}
        </button>
      )}
    </div>
  );
}

export function Votes(screen: ScreenProps): JSX.Element {
  return (
    <div class="votes" aria-live="polite">
      {openVotes(screen.view.table).map((open) => (
        <Ballot key={open.kind + open.seat} {...screen} open={open} />
      ))}
    </div>
  );
}

/** Moving on drops every open vote, so whoever has not had their say is asked first. */
export function LastCall({
  onClose,
  ...screen
}: ScreenProps & { onClose: () => void }): JSX.Element {
  const moveOn = (): void => {
    screen.session.send({ type: "ready", on: true });
    onClose();
  };
  return (
    <Dialog title={t("vote.open")} onClose={onClose}>
      {votesFor(screen.view).map((open) => (
        <Ballot key={open.kind + open.seat} {...screen} open={open} />
      ))}
      <button type="button" class="button" onClick={moveOn}>
        {t("vote.decline")}
      </button>
    </Dialog>
  );
}
