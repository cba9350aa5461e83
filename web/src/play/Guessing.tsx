import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isolate, t } from "../i18n";
import { useHint } from "../learn/Hint";
import type { Secret, View } from "../protocol";
import { nameOf, type ScreenProps } from "../table/screen";
import { Icon } from "../ui/Icon";
import { PlayerTag, seatColours } from "../ui/PlayerTag";
import { Fitted } from "./Fitted";
import { Holder, termAt } from "./Holder";
import { type Cover, SecretCard } from "./Paper";
import { LiveDrawing, PENCIL } from "./Tiles";

interface Props extends ScreenProps {
  seat: number;
  cover: Cover;
  onGuess: (term: Secret) => void;
  onPickUp: () => void;
}

/** What can be done with the drawing on show, or why nothing can. */
function advice({ table, you }: View, seat: number): string {
  const name = isolate(nameOf(table, seat));
  const laid = you.guesses.find((guess) => guess.seat === seat);
  const own = seat === you.seat;
  if (table.seats[seat]?.wrongTerm) return t(own ? "guess.ownClosed" : "guess.closed", { name });
  if (you.targets.guess.includes(seat)) return t("guess.prompt", { name });
  if (you.may.includes("finish") && you.targets.guess.length === 0) return t("guess.allLaid");
  if (laid) return t("guess.laid", { name, number: laid.number });
  if (own && table.settings.paper) return t("paper.own");
  if (!own || !you.secret) return t("play.drawingOf", { name });
  const term = termAt(table.holder ?? [], you.secret);
  return t(table.seats[seat]?.frozen ? "guess.ownFrozen" : "guess.own", { term });
}

function warnings({ you }: View, chosen: Secret): string[] {
  return [
    ...(chosen.number === you.secret?.number ? [t("guess.ownNumber")] : []),
    ...(you.may.includes("pencil") ? [t("guess.freezes")] : []),
  ];
}

/** R7: one drawing, the holder, and a guess that is chosen first and then confirmed. */
export function Guessing({ session, view, seat, cover, onGuess, onPickUp }: Props): JSX.Element {
  const { table, you } = view;
  const [choice, setChoice] = useState<(Secret & { seat: number }) | null>(null);
  const open = you.may.includes("guess") && you.targets.guess.includes(seat);
  const chosen = open && choice?.seat === seat ? choice : null;
  const warning = chosen ? warnings(view, chosen).join(" ") : "";
  const hint = useHint("guess", open && you.seat !== null && you.guesses.length === 0);
  const tone = warning ? "warning" : hint && "hinting";
  const confirm = (): void => {
    if (chosen) onGuess({ letter: chosen.letter, number: chosen.number });
    setChoice(null);
  };
  return (
    <>
      <h1 class="subject">
        <PlayerTag seat={seat} name={nameOf(table, seat)} />
      </h1>
      <div class="stage" style={seatColours(seat)}>
        {table.settings.paper && seat === you.seat ? (
          <SecretCard faces={table.holder ?? []} cover={cover} />
        ) : (
          <LiveDrawing
            key={seat}
            session={session}
            view={view}
            seat={seat}
            words={t("paper.look", { name: isolate(nameOf(table, seat)) })}
          />
        )}
      </div>
      <p class={`advice ${tone}`} role="status">
        <Fitted text={warning || `${advice(view, seat)} ${hint}`.trim()} />
      </p>
      <Holder
        faces={table.holder ?? []}
        secret={cover.secret}
        chosen={chosen}
        laid={you.guesses}
        onChoose={open ? (place) => setChoice({ ...place, seat }) : undefined}
      />
      <div class="act">
        {seat === you.seat && you.may.includes("pencil") ? (
          <button type="button" class="button pick-up" onClick={onPickUp}>
            <Icon path={PENCIL} />
            {t("play.pickUp")}
          </button>
        ) : (
          <button type="button" class="button primary lay" disabled={!chosen} onClick={confirm}>
            {chosen ? t("guess.confirm", { number: chosen.number }) : t("guess.idle")}
          </button>
        )}
      </div>
    </>
  );
}
