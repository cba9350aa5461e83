// Who leads after a round. Each line opens that player's drawing.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { figure, signed, t } from "../i18n";
import type { Pile, Result } from "../protocol";
import { type Player, playersOf, rankingOf, type ScreenProps } from "../table/screen";
import { Icon } from "../ui/Icon";
import { PlayerTag, seatColours } from "../ui/PlayerTag";
import { Sheep } from "../ui/Sheep";
import { SecondLook } from "./SecondLook";
import { PileDrawing } from "./Show";
import { Stars } from "./Stars";
import { termAt, who } from "./words";

const CROWN = "M4 18L3 7l5.5 4.5L12 5l3.5 6.5L21 7l-1 11z";

interface LineProps extends ScreenProps {
  player: Player;
  /** `null` for somebody who was banned. */
  rank: number | null;
  /** None if they sat this round out. */
  pile: Pile | undefined;
  onOpen: () => void;
}

function Line({ session, view, player, rank, pile, onOpen }: LineProps): JSX.Element {
  const { table, you } = view;
  const { seat, name, total } = player;
  const { tables, gentle } = table.settings;
  const struck = pile?.foul?.stands ? "foul" : table.seats[seat]?.wrongTerm && "wrongTerm";
  // Among children somebody may lead, but nobody comes last.
  const isPlaced = !gentle || (rank === 1 && total > 0);
  return (
    <li class={seat === you.seat ? "sum own" : "sum"} style={seatColours(seat)}>
      {!tables && !isPlaced && <span />}
      {!tables && isPlaced && (
        <span
          class="sum-rank"
          role="img"
          aria-label={rank ? t("sum.rank", { rank }) : t("sum.unranked")}
        >
          {rank === 1 ? <Icon path={CROWN} /> : rank}
        </span>
      )}
      {pile ? (
        <button type="button" aria-label={t("result.look", who(table, seat))} onClick={onOpen}>
          <PileDrawing session={session} view={view} seat={seat} />
        </button>
      ) : (
        <span />
      )}
      <div class="sum-words">
        <h2>
          <PlayerTag seat={seat} name={name} />
          {seat === table.result?.blackSheep && <Sheep mood="sheepish" />}
        </h2>
        {pile && gentle && !struck && <Stars count={pile.score} />}
        {pile && (!gentle || struck) && (
          <p>
            {struck && <b>{t(`sum.struck.${struck}`)} </b>}
            {termAt(table, pile.letter, pile.number)}
          </p>
        )}
      </div>
      <span class="sum-score" data-sign={Math.sign(pile?.score ?? 0)} data-seat={seat}>
        {pile && signed(pile.score)}
      </span>
      {!tables && (
        <strong class="sum-total">{rank ? figure(total) : <s>{figure(total)}</s>}</strong>
      )}
    </li>
  );
}

export function Standings({ result, ...screen }: ScreenProps & { result: Result }): JSX.Element {
  const { table, you } = screen.view;
  const [opened, open] = useState<number | null>(null);

  const pileAt = (seat: number | null): Pile | undefined =>
    result.piles.find((pile) => pile.seat === seat);
  const openPile = pileAt(opened);
  const { tables } = table.settings;
  const ranked = rankingOf(table);
  // Among several tables the lead is not this one's to tell, so it shows only its round.
  if (tables) ranked.sort((a, b) => (pileAt(b.seat)?.score ?? 0) - (pileAt(a.seat)?.score ?? 0));
  if (table.settings.gentle) ranked.sort((a, b) => a.seat - b.seat);
  const title = tables ? t("crowd.table", { table: (you.table ?? 0) + 1 }) : t("sum.standings");
  return (
    <section class={tables ? "panel standings local" : "panel standings"} aria-label={title}>
      <p class="sum-heads" aria-hidden="true">
        <span>
          {tables && `${title} · `}
          {t(table.settings.paper ? "paper.help" : "result.help")}
        </span>
        <span>{t("sum.round")}</span>
        {!tables && <span>{t("sheet.total")}</span>}
      </p>
      <ol class="sums">
        {[...ranked, ...playersOf(table).filter(({ banned }) => banned)].map((player) => (
          <Line
            key={player.seat}
            {...screen}
            player={player}
            rank={
              player.banned ? null : 1 + ranked.filter(({ total }) => total > player.total).length
            }
            pile={pileAt(player.seat)}
            onOpen={() => open(player.seat)}
          />
        ))}
      </ol>
      {openPile && <SecondLook {...screen} pile={openPile} onClose={() => open(null)} />}
    </section>
  );
}
