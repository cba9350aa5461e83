import type { JSX } from "preact";
import { useContext, useEffect, useLayoutEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import type { Secret, View } from "../protocol";
import { remember } from "../storage";
import { OpenDialog } from "../table/Dialogs";
import { MenuButton } from "../table/MenuButton";
import { Stragglers } from "../table/Stragglers";
import { isHostPaced, playersOf, type ScreenProps, worthGuessing } from "../table/screen";
import { Holder } from "../terms/Holder";
import { showsPictures } from "../terms/reading";
import { rescueFocus } from "../ui/focus";
import { seatColours } from "../ui/PlayerTag";
import { Sheep } from "../ui/Sheep";
import { Easel } from "./Easel";
import { expected } from "./expected";
import { BlackTokens, Finish } from "./Finish";
import { Fitted } from "./Fitted";
import { Guessing } from "./Guessing";
import { News } from "./News";
import { PaperEasel, useCover } from "./Paper";
import { usePlayKeys } from "./shortcuts";
import { SHOWN_TILE, TileRow } from "./TileRow";
import { listNames } from "./Tiles";
import "./play.css";

/** The next drawing round the table that still takes a guess, finished ones first. */
function nextOpen({ table, you }: View, after: number): number | undefined {
  const open = worthGuessing(
    table,
    you.targets.guess.filter((seat) => seat !== after),
  );
  const inTurn = [...open.filter((seat) => seat > after), ...open.filter((seat) => seat < after)];
  return (
    inTurn.find((seat) => table.seats[seat]?.pencilDown || table.seats[seat]?.frozen) ?? inTurn[0]
  );
}

export function Waiting({ view: { table, you } }: { view: View }): JSX.Element {
  const busy = playersOf(table).filter((player) => player.dealt && !player.finished);
  // Bots wait for people, and are soon done after them.
  const people = busy.filter(({ bot }) => !bot);
  const names = listNames(
    table,
    (people.length > 0 ? people : busy).map((player) => player.seat),
  );
  return (
    <>
      <div class="waiting" role="status">
        <Sheep mood="asleep" />
        <h1>{t(you.secret ? "wait.title" : "wait.watching")}</h1>
        <Fitted text={names && t("wait.for", { names })} />
        <BlackTokens stars={table.tokens?.black ?? []} />
      </div>
      <Holder
        table={table}
        secret={table.settings.paper ? null : you.secret}
        secondSecret={table.settings.paper ? null : you.secondSecret}
        laid={table.settings.paper ? [] : you.guesses}
      />
    </>
  );
}

/** A round from the deal until the reveal: drawing, guessing, and waiting for the others. */
export function Play({ session, view: confirmed }: ScreenProps): JSX.Element {
  const view = expected(confirmed, session.pending);
  const { table, you } = view;
  const ownSeat = you.seat ?? -1;
  const own = table.seats[ownSeat];
  const holdsPencil = !own?.pencilDown && !own?.frozen;
  const [picked, setPicked] = useState<number | null>(null);
  // Kept once worked out: the drawing on show must not change under the finger.
  const shown = picked ?? (holdsPencil ? ownSeat : (nextOpen(view, ownSeat) ?? ownSeat));
  if (picked === null && !holdsPencil) setPicked(shown);
  const drawing = shown === ownSeat && holdsPencil;
  const mode = !you.secret || own?.finished ? "wait" : drawing ? "draw" : "guess";
  const screen = { session, view };
  const { paper } = table.settings;
  const cover = useCover(view);
  usePlayKeys();
  useLayoutEffect(
    () => rescueFocus(mode === "guess" ? SHOWN_TILE : undefined),
    [mode, shown, you.targets.guess.length],
  );
  useEffect(() => remember("initiated", true), []);
  const openDialog = useContext(OpenDialog);
  // The host does not wait for whoever is still reading the rules, and the clock is running.
  useLayoutEffect(() => {
    if (isHostPaced(table)) openDialog(null);
  }, []);

  const putPencil = (down: boolean): void => {
    session.send({ type: "pencil", on: down });
    cover.setOpen(false);
    setPicked(down ? (nextOpen(view, ownSeat) ?? ownSeat) : ownSeat);
  };
  const show = (seat: number): void => {
    cover.setOpen(false);
    setPicked(seat);
  };
  const guess = (term: Secret): void => {
    session.send({ type: "guess", seat: shown, ...term });
    setPicked(nextOpen(view, shown) ?? shown);
  };
  return (
    <main
      class={paper ? "play paper" : "play"}
      data-mode={mode}
      data-pictures={showsPictures(table)}
      style={seatColours(you.seat ?? 0)}
    >
      <TileRow
        {...screen}
        shown={mode === "wait" ? null : shown}
        onShow={show}
        guesses={mode === "wait" && paper ? [] : cover.guesses}
        withoutOwn={mode === "draw" && !paper}
      />
      {mode === "draw" && paper && (
        <PaperEasel view={view} cover={cover} onDone={() => putPencil(true)} />
      )}
      {mode === "draw" && !paper && you.secret && (
        <Easel {...screen} seat={ownSeat} secret={you.secret} onDone={() => putPencil(true)} />
      )}
      {mode === "guess" && (
        <Guessing
          {...screen}
          seat={shown}
          cover={cover}
          onGuess={guess}
          onPickUp={() => putPencil(false)}
        />
      )}
      {mode === "wait" ? <Waiting view={view} /> : <Finish {...screen} />}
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
