import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isolate, t } from "../i18n";
import type { Sheet } from "../ink/sheet";
import { useHint } from "../learn/Hint";
import type { Secret, View } from "../protocol";
import { drawerOf, nameOf, type ScreenProps, worthGuessing } from "../table/screen";
import { onPaper, secretFor } from "../table/sheets";
import { Holder } from "../terms/Holder";
import { QUESTION } from "../terms/icons";
import { holderColumn, secretColumn, showsPictures } from "../terms/reading";
import { Speaker } from "../terms/Speaker";
import { Term } from "../terms/Term";
import { guessedTerm, termAt } from "../terms/words";
import { CHECK, CROSS, Icon } from "../ui/Icon";
import { PlayerTag, seatColours } from "../ui/PlayerTag";
import { PENCIL } from "../ui/signs";
import { Fitted } from "./Fitted";
import { type Cover, SecretCard } from "./Paper";
import { LiveDrawing } from "./Tiles";

interface Props extends ScreenProps {
  seat: number;
  cover: Cover;
  onGuess: (term: Secret) => void;
  onPickUp: () => void;
}

/** What can be done with the drawing on show, or why nothing can. */
function advice(view: View, seat: number, cover: Cover): string {
  const { table, you } = view;
  const name = isolate(nameOf(table, seat));
  const faces = table.holder ?? [];
  const laid = cover.guesses.find((guess) => guess.seat === seat);
  const own = secretFor(view, seat);
  if (table.seats[seat]?.wrongTerm) return t(own ? "guess.ownClosed" : "guess.closed", { name });
  if (table.seats[seat]?.blanked && !laid) return t(own ? "happened.blanked" : "guess.blanked");
  if (you.targets.guess.includes(seat)) return t("guess.prompt", { name });
  if (you.may.includes("finish") && worthGuessing(table, you.targets.guess).length === 0)
    return t("guess.allLaid");
  if (laid) return t("guess.laid", { name, term: guessedTerm(faces, laid, holderColumn(table)) });
  if (own && table.settings.paper) return t("paper.own");
  if (you.guesses.some((guess) => guess.seat === seat)) return t("tile.covered");
  if (!own) return t("play.drawingOf", { name });
  const term = termAt(faces, own, secretColumn(table));
  return t(table.seats[seat]?.frozen ? "guess.ownFrozen" : "guess.own", { term });
}

/** Only on paper can a used row be chosen, because there it looks like any other. */
function isSpent({ you }: View, { number }: Secret): boolean {
  return you.guesses.some((guess) => guess.number === number);
}

function warningOf(view: View, chosen: Secret): string {
  if (isSpent(view, chosen)) return t("error.number_spent");
  const isOwn = [view.you.secret, view.you.secondSecret].some(
    (own) => own?.number === chosen.number,
  );
  return isOwn ? t("guess.ownNumber") : "";
}

/** Growing ink redraws no screen by itself. */
function useIsBlank(sheet: Sheet | undefined): boolean {
  const isBlank = sheet?.pointCount === 0;
  const [, redraw] = useState(0);
  useEffect(
    () => (isBlank ? sheet.subscribe(() => redraw(performance.now())) : undefined),
    [sheet, isBlank],
  );
  return isBlank;
}

/** R7: one drawing, the holder, and a guess that is chosen first and then confirmed. */
export function Guessing({ session, view, seat, cover, onGuess, onPickUp }: Props): JSX.Element {
  const { table, you } = view;
  const [choice, setChoice] = useState<(Secret & { seat: number }) | null>(null);
  const open = you.may.includes("guess") && you.targets.guess.includes(seat);
  const chosen = open && choice?.seat === seat ? choice : null;
  const warning = chosen && warningOf(view, chosen);
  const pictorial = showsPictures(table);
  // A child who cannot read the warning would tap on.
  const mayLay = chosen && !isSpent(view, chosen) && !(pictorial && warning);
  // Beside pictures there is room for only one of the two.
  const freezes =
    chosen &&
    !(pictorial && warning) &&
    you.may.includes("pencil") &&
    t(table.settings.duet ? "duet.freezes" : "guess.freezes");
  const made = you.guesses.length;
  const [used] = cover.guesses;
  const firstHint = useHint("guess", open && made === 0 && !table.seats[seat]?.blanked);
  const rowHint = useHint("row", open && !!used && made === 1, { number: used?.number ?? 0 });
  const isUnbegun =
    useIsBlank(session.sheets[seat]) &&
    open &&
    table.settings.duet &&
    !table.settings.paper &&
    !table.seats[seat]?.blanked;
  const hint = chosen || isUnbegun ? "" : firstHint || rowHint;
  const tone = warning ? "warning" : freezes ? "notice" : hint && "hinting";
  const prompt = isUnbegun
    ? t("duet.unbegun", { name: isolate(nameOf(table, seat)) })
    : advice(view, seat, cover);
  const words =
    [warning, freezes].filter(Boolean).join(" ") ||
    (hint === rowHint ? `${hint}\n${prompt}` : `${prompt}\n${hint}`).trim();
  const column = holderColumn(table);
  const mayPickUp = seat === you.seat && you.may.includes("pencil");
  const confirm = (): void => {
    if (chosen) onGuess({ letter: chosen.letter, number: chosen.number });
    setChoice(null);
  };
  return (
    <>
      <h1 class="subject">
        <PlayerTag seat={seat} name={nameOf(table, seat)} />
      </h1>
      <div class="stage" style={seatColours(drawerOf(table, seat))} data-open={open}>
        {table.settings.paper && secretFor(view, seat) ? (
          <SecretCard table={table} cover={cover} />
        ) : (
          <LiveDrawing
            key={seat}
            session={session}
            view={view}
            seat={seat}
            words={onPaper(table, seat, "paper.look")}
          />
        )}
      </div>
      <p class={`advice ${tone}`} data-alone={!mayPickUp && !mayLay} role="status">
        {pictorial && open && (warning || !chosen) && <Icon path={warning ? CROSS : QUESTION} />}
        <Fitted text={words} />
      </p>
      <Holder
        table={table}
        secret={cover.secret}
        secondSecret={cover.secondSecret}
        chosen={chosen}
        laid={cover.guesses}
        onChoose={open ? (place) => setChoice({ ...place, seat }) : undefined}
      />
      {mayPickUp && (
        <div class="act">
          <button type="button" class="button pick-up" onClick={onPickUp}>
            <Icon path={PENCIL} />
            <span class="button-words">{t("play.pickUp")}</span>
          </button>
        </div>
      )}
      {mayLay && (
        <div class="act">
          <Speaker table={table} place={chosen} column={column} />
          <button
            type="button"
            class="button primary lay"
            data-warned={!!warning}
            onClick={confirm}
          >
            <Term
              faces={table.holder ?? []}
              place={chosen}
              column={column}
              phrase={(term) => t("guess.confirm", { term })}
              fitted
              brief
            />
            {(pictorial || table.settings.gentle) && <Icon path={CHECK} />}
          </button>
        </div>
      )}
    </>
  );
}
