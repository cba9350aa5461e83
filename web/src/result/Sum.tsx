import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import type { Pile } from "../protocol";
import { ConfirmCommand } from "../table/Menu";
import { nameOf, type ScreenProps } from "../table/screen";
import { Confirm, Dialog } from "../ui/Dialog";
import { PlayerTag, seatColours } from "../ui/PlayerTag";
import { Sheep } from "../ui/Sheep";
import { GuessAlong } from "./Audience";
import { GuessCards } from "./GuessCards";
import { PlacedTerm } from "./PileStage";
import { PileDrawing } from "./Show";
import { foulJudges } from "./Votes";
import { blackReason, signed, sum, termAt, who } from "./words";

type Props = ScreenProps & { pile: Pile };
type Opened = "pile" | "foul" | "wrongTerm" | null;

/** A second look at a pile, and the place to object to it. */
function PileDialog({
  session,
  view,
  pile,
  open,
}: Props & { open: (next: Opened) => void }): JSX.Element {
  const { table, you } = view;
  return (
    <Dialog title={t("result.drawingBy", who(table, pile.seat))} onClose={() => open(null)}>
      <div class="second-look" style={seatColours(pile.seat)}>
        <PileDrawing session={session} view={view} seat={pile.seat} />
        <div class="stack">
          <p class="pile-secret turned">
            <PlacedTerm table={table} letter={pile.letter} number={pile.number} />
          </p>
          <GuessCards table={table} pile={pile} turned={pile.guesses.length} />
          {you.targets.foul.includes(pile.seat) && foulJudges(table, pile.seat) && (
            <button type="button" class="button" onClick={() => open("foul")}>
              {t("foul.call")}
            </button>
          )}
          {pile.seat === you.seat && you.may.includes("wrongTerm") && (
            <button type="button" class="button" onClick={() => open("wrongTerm")}>
              {t("menu.wrongTerm")}
            </button>
          )}
        </div>
      </div>
    </Dialog>
  );
}

function remark({ view, pile }: Props): string | null {
  if (pile.foul?.stands) return t("sum.foul");
  if (view.table.seats[pile.seat]?.wrongTerm) return t("sum.wrongTerm");
  if (pile.blackRule === "black_sheep" || pile.blackRule === "unguessed") return blackReason(pile);
  return pile.seat === view.table.result?.blackSheep ? t("sum.luckySheep") : null;
}

/** One player's round: the drawing, and R11's sum in a line. */
export function Sum(props: Props): JSX.Element {
  const { session, view, pile } = props;
  const { table } = view;
  const [opened, open] = useState<Opened>(null);
  const close = (): void => open(null);
  const note = remark(props);
  return (
    <li
      class={pile.seat === view.you.seat ? "panel sum own" : "panel sum"}
      style={seatColours(pile.seat)}
    >
      <button
        type="button"
        aria-label={t("result.look", who(table, pile.seat))}
        onClick={() => open("pile")}
      >
        <PileDrawing session={session} view={view} seat={pile.seat} />
      </button>
      <div class="sum-words">
        <h2>
          <PlayerTag seat={pile.seat} name={nameOf(table, pile.seat)} />
          {pile.seat === table.result?.blackSheep && <Sheep mood="sheepish" />}
        </h2>
        <p>{termAt(table, pile.letter, pile.number)}</p>
        <p class="sum-line">
          <span>
            <b>{signed(pile.won)}</b> {t("sum.won")}
          </span>{" "}
          <span>
            <b>{signed(-sum(pile.kept))}</b> {t("sum.kept")}
          </span>{" "}
          <span>
            <b>{signed(pile.blackValue)}</b> {t("sum.black")}
          </span>
        </p>
        <GuessAlong view={view} pile={pile} />
        {note && <p class="sum-note">{note}</p>}
      </div>
      <strong class={pile.score < 0 ? "sum-score minus" : "sum-score"}>{signed(pile.score)}</strong>
      {opened === "pile" && <PileDialog {...props} open={open} />}
      {opened === "wrongTerm" && (
        <ConfirmCommand session={session} view={view} type="wrongTerm" onClose={close} />
      )}
      {opened === "foul" && (
        <Confirm
          title={t("foul.call")}
          label={t("foul.confirm")}
          onConfirm={() => session.send({ type: "foul", seat: pile.seat })}
          onClose={close}
        >
          {t("foul.rule")}{" "}
          {t(
            foulJudges(table, pile.seat) === "table" ? "foul.table" : "foul.drawer",
            who(table, pile.seat),
          )}
        </Confirm>
      )}
    </li>
  );
}
