// A second look at a drawing after the show, and the place to object to it.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import type { Pile } from "../protocol";
import { ConfirmCommand } from "../table/Menu";
import { nameOf, type ScreenProps } from "../table/screen";
import { Confirm, Dialog } from "../ui/Dialog";
import { seatColours } from "../ui/PlayerTag";
import { GuessAlong } from "./Audience";
import { HeartButton } from "./HeartButton";
import { Answer } from "./PileStage";
import { Reasons } from "./Reasons";
import { PileDrawing } from "./Show";
import { Takes } from "./Takes";
import { foulJudges } from "./Votes";
import { who } from "./words";

type Props = ScreenProps & { pile: Pile; onClose: () => void };

function ConfirmFoul({ session, view: { table }, pile, onClose }: Props): JSX.Element {
  const judges = foulJudges(table, pile.seat) === "table" ? "foul.table" : "foul.drawer";
  return (
    <Confirm
      title={t("foul.call")}
      label={t("foul.confirm")}
      onConfirm={() => session.send({ type: "foul", seat: pile.seat })}
      onClose={onClose}
    >
      {t("foul.rule")} {t(judges, who(table, pile.seat))}
    </Confirm>
  );
}

export function SecondLook(props: Props): JSX.Element {
  const { session, view, pile, onClose } = props;
  const { table, you } = view;
  const [objection, object] = useState<"foul" | "wrongTerm" | null>(null);
  if (objection === "foul") return <ConfirmFoul {...props} />;
  if (objection)
    return <ConfirmCommand session={session} view={view} type={objection} onClose={onClose} />;
  return (
    <Dialog title={t("result.drawingBy", who(table, pile.seat))} onClose={onClose}>
      <div class="second-look" style={seatColours(pile.seat)}>
        <figure>
          <PileDrawing session={session} view={view} seat={pile.seat} />
          <HeartButton session={session} view={view} seat={pile.seat} />
        </figure>
        <div class="stack">
          <Answer table={table} pile={pile} />
          <Takes holder={table.holder ?? []} pile={pile} nameAt={(seat) => nameOf(table, seat)} />
          <GuessAlong view={view} pile={pile} />
          <Reasons view={view} pile={pile} />
          {you.targets.foul.includes(pile.seat) && foulJudges(table, pile.seat) && (
            <button type="button" class="button" onClick={() => object("foul")}>
              {t("foul.call")}
            </button>
          )}
          {pile.seat === you.seat && you.may.includes("wrongTerm") && (
            <button type="button" class="button" onClick={() => object("wrongTerm")}>
              {t("menu.wrongTerm")}
            </button>
          )}
        </div>
      </div>
    </Dialog>
  );
}
