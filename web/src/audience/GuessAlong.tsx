import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { expected } from "../play/expected";
import { Guessing } from "../play/Guessing";
import { useCover } from "../play/Paper";
import { usePlayKeys } from "../play/shortcuts";
import { SHOWN_TILE, TileRow } from "../play/TileRow";
import type { Secret, View } from "../protocol";
import { MenuButton } from "../table/MenuButton";
import { Stragglers } from "../table/Stragglers";
import { playsNextRound, type ScreenProps, worthGuessing } from "../table/screen";
import { showsPictures } from "../terms/reading";
import { rescueFocus } from "../ui/focus";

export function Points({ view }: { view: View }): JSX.Element {
  const late = playsNextRound(view);
  return (
    <div class="audience-points">
      <small>{t(late ? "crowd.late.now" : "audience.title")}</small>
      <b>{late ? t("crowd.late.next") : t("audience.points", { count: view.you.points })}</b>
    </div>
  );
}

/** The players' guessing screen, without a sheet or a token. */
export function GuessAlong({ session, view: confirmed }: ScreenProps): JSX.Element {
  const view = expected(confirmed, session.pending);
  const props = { session, view };
  const open = worthGuessing(view.table, view.you.targets.guess);
  const [shown, setShown] = useState(open[0] ?? view.table.seats.findIndex((seat) => seat?.dealt));
  const cover = useCover(view);
  usePlayKeys();
  useLayoutEffect(() => rescueFocus(SHOWN_TILE), [view.you.guesses.length]);
  const guess = (term: Secret): void => {
    session.send({ type: "guess", seat: shown, ...term });
    const rest = worthGuessing(
      view.table,
      view.you.targets.guess.filter((seat) => seat !== shown),
    );
    setShown(rest.find((seat) => seat > shown) ?? rest[0] ?? shown);
  };
  return (
    <main
      class={view.table.settings.paper ? "play paper along" : "play along"}
      data-mode="guess"
      data-pictures={showsPictures(view.table)}
    >
      <TileRow {...props} shown={shown} onShow={setShown} guesses={cover.guesses} />
      <Guessing {...props} seat={shown} cover={cover} onGuess={guess} onPickUp={() => {}} />
      <Points view={view} />
      <div class="top">
        <span class="round">
          {t("play.round", { round: view.table.round, rounds: view.table.settings.rounds })}
        </span>
        <Stragglers {...props} />
        <MenuButton />
      </div>
    </main>
  );
}
