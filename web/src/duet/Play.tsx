// A round for two (R24), from the same parts as any other: draw, draw, guess, guess.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { Easel } from "../play/Easel";
import { expected } from "../play/expected";
import { Guessing } from "../play/Guessing";
import { News } from "../play/News";
import { PaperEasel, useCover } from "../play/Paper";
import { Cues, PlainFinish } from "../play/PlainFinish";
import { Waiting } from "../play/Play";
import { usePlayKeys } from "../play/shortcuts";
import { SHOWN_TILE, TileRow } from "../play/TileRow";
import type { Secret, View } from "../protocol";
import { remember } from "../storage";
import { MenuButton } from "../table/MenuButton";
import { Stragglers } from "../table/Stragglers";
import { isWithheld, type ScreenProps, worthGuessing } from "../table/screen";
import { ownSheets, secretFor } from "../table/sheets";
import { secretColumn, showsPictures } from "../terms/reading";
import { termAt } from "../terms/words";
import { rescueFocus } from "../ui/focus";
import { Icon } from "../ui/Icon";
import { seatColours } from "../ui/PlayerTag";
import { ONWARD, PENCIL } from "../ui/signs";
import { BlankSheet } from "./BlankSheet";

function toGuess({ table, you }: View): number[] {
  return worthGuessing(table, you.targets.guess);
}

/** One's own sheets that still want a drawing. What is on real paper, nobody knows. */
function blankSheets({ session, view }: ScreenProps): number[] {
  if (view.table.settings.paper) return [];
  return ownSheets(view).filter(
    (seat) => session.sheets[seat]?.isEmpty && !isWithheld(view.table, seat),
  );
}

/** One's own sheets are named by their terms, unless those are kept from view. */
function termUnder(view: View, seat: number): string | undefined {
  const { table } = view;
  const secret = secretFor(view, seat);
  if (!secret || table.settings.paper || showsPictures(table)) return undefined;
  return termAt(table.holder ?? [], secret, secretColumn(table));
}

function NextSheet({ due, onClick }: { due: boolean; onClick: () => void }): JSX.Element {
  return (
    <button type="button" class={`button pencil-down${due ? " primary" : ""}`} onClick={onClick}>
      <Icon path={PENCIL} />
      <span class="button-words">{t("duet.next")}</span>
      <Icon path={ONWARD} />
    </button>
  );
}

export function DuetPlay({ session, view: confirmed }: ScreenProps): JSX.Element {
  const view = expected(confirmed, session.pending);
  const screen = { session, view };
  const { table, you } = view;
  const { paper, gentle } = table.settings;
  const first = you.seat ?? -1;
  const own = table.seats[first];
  const holdsPencil = !own?.pencilDown && !own?.frozen;
  const [shown, setShown] = useState(holdsPencil ? first : (toGuess(view)[0] ?? first));
  const [heldGuess, holdGuess] = useState<Secret | null>(null);
  const secret = secretFor(view, shown);
  const isDone = !you.secret || own?.finished;
  const mode = isDone ? "wait" : secret && holdsPencil ? "draw" : "guess";
  const blanks = own?.frozen ? [] : blankSheets(screen);
  const cover = useCover(view);
  usePlayKeys();

  useEffect(() => remember("initiated", true), []);
  // The screen begins at the first sheet, and so must the pen.
  useLayoutEffect(() => session.turnTo(false), []);
  useLayoutEffect(
    () => rescueFocus(mode === "guess" ? SHOWN_TILE : undefined),
    [mode, shown, you.targets.guess.length],
  );

  const show = (seat: number): void => {
    if (secretFor(view, seat) && !own?.frozen) {
      session.turnTo(seat !== first);
      if (own?.pencilDown) session.send({ type: "pencil", on: false });
    }
    cover.setOpen(false);
    holdGuess(null);
    setShown(seat);
  };
  const putPencilDown = (): void => {
    session.send({ type: "pencil", on: true });
    cover.setOpen(false);
    setShown(toGuess(view)[0] ?? shown);
  };
  const guess = (term: Secret): void => {
    session.send({ type: "guess", seat: shown, ...term });
    // Nothing is left to choose after the last guess, and every second counts.
    if (you.targets.guess.length === 1) session.send({ type: "finish", stars: 0 });
    holdGuess(null);
    setShown(toGuess(view).find((seat) => seat !== shown) ?? shown);
  };
  const [blank] = blanks;
  const undrawn = blank !== undefined && secretFor(view, blank);
  // Two blank sheets must not lead to each other for ever.
  const next = blanks.find((seat) => seat !== shown && (shown === first || blanks.length === 1));
  const mayFinish = mode === "guess" && (own?.frozen || toGuess(view).length === 0);
  return (
    <main
      class={paper ? "play duet paper" : "play duet"}
      data-mode={mode}
      data-pictures={showsPictures(table)}
      style={seatColours(first)}
    >
      <TileRow
        {...screen}
        shown={mode === "wait" ? null : shown}
        onShow={show}
        guesses={mode === "wait" && paper ? [] : cover.guesses}
        labelOf={(seat) => termUnder(view, seat)}
      />
      {mode === "draw" && paper && <PaperEasel view={view} cover={cover} onDone={putPencilDown} />}
      {mode === "draw" && !paper && secret && (
        <Easel
          key={shown}
          {...screen}
          seat={shown}
          secret={secret}
          onDone={putPencilDown}
          onward={
            next === undefined ? undefined : (
              <NextSheet due={!blanks.includes(shown)} onClick={() => show(next)} />
            )
          }
        />
      )}
      {mode === "guess" && (
        <Guessing
          {...screen}
          seat={shown}
          cover={cover}
          onGuess={undrawn ? holdGuess : guess}
          onPickUp={() => show(first)}
        />
      )}
      {mode === "wait" && <Waiting view={view} />}
      {mayFinish ? <PlainFinish {...screen} /> : gentle && <Cues pointing={table.round === 1} />}
      {heldGuess && undrawn && (
        <BlankSheet
          table={table}
          secret={undrawn}
          onDraw={() => show(blank)}
          onGuess={() => guess(heldGuess)}
          onClose={() => holdGuess(null)}
        />
      )}
      <div class="top">
        <span class="round">
          {t("play.round", { round: table.round, rounds: table.settings.rounds })}
        </span>
        <Stragglers {...screen} />
        <MenuButton />
      </div>
      <News view={confirmed} />
    </main>
  );
}
