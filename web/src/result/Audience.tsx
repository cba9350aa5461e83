// The audience's part in a result: their leaderboard, and how one's own guess along has fared.
import type { JSX } from "preact";
import { GuestAvatar } from "../avatar/Avatar";
import { t } from "../i18n";
import type { Pile, RevealedGuess, Table, View } from "../protocol";
import { playsNextRound } from "../table/screen";
import { CHECK, CROSS, Icon } from "../ui/Icon";
import { guessInWords } from "./Takes";

export function Leaderboard({ view: { table, you } }: { view: View }): JSX.Element | null {
  if (table.audience.length === 0) return null;
  return (
    <section class="panel leaderboard" aria-label={t("along.title")}>
      <h2>{t("along.title")}</h2>
      <ol>
        {table.audience.map(({ member, name, points }) => (
          <li key={member} class={member === you.member ? "own" : ""}>
            <GuestAvatar member={member} />
            <bdi class="name">{name}</bdi> <b>{points}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function OwnPoints({ view }: { view: View }): JSX.Element | null {
  const { table, you } = view;
  if (you.seat !== null) return null;
  const late = table.result && playsNextRound(view);
  return (
    <p class="own-points">
      {late ? t("crowd.late.next") : t("along.points", { points: you.points })}
    </p>
  );
}

function verdictOn(table: Table, pile: Pile, number: number): RevealedGuess["verdict"] {
  if (table.seats[pile.seat]?.wrongTerm || pile.foul?.stands) return "returned";
  return number === pile.number ? "right" : "wrong";
}

/** A guest's guess on this pile. A player's own lies among the pile's cards. */
export function GuessAlong({ view, pile }: { view: View; pile: Pile }): JSX.Element | null {
  const guess = view.you.guesses.find(({ seat }) => seat === pile.seat);
  if (view.you.seat !== null || !guess) return null;
  const verdict = verdictOn(view.table, pile, guess.number);
  return (
    <p class={`guess-along ${verdict}`}>
      <Icon path={verdict === "right" ? CHECK : CROSS} />
      {t("along.guess", { term: guessInWords(view.table.holder ?? [], guess) })} ·{" "}
      {t(`verdict.${verdict}`)}
    </p>
  );
}
