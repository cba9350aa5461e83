// What both a drawing's frame on the wall and its close-up show.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../i18n";
import { Drawing } from "../ink/Drawing";
import { Takes } from "../result/Takes";
import { Icon } from "../ui/Icon";
import { Sheep } from "../ui/Sheep";
import type { Game } from "./game";
import { type Picture, plainTerm, sheetOf, titleOf } from "./record";

const HEART = "M12 20.5C-2 11 5 .5 12 8c7-7.5 14 3 0 12.5z";

export interface PictureProps {
  game: Game;
  picture: Picture;
}

export function Paper({ picture, replayMs }: { picture: Picture; replayMs?: number }): JSX.Element {
  const sheet = useMemo(() => sheetOf(picture), [picture.ink]);
  return (
    <span class="gallery-paper">
      {sheet.isEmpty ? (
        <span class="gallery-blank">
          <span class="visually-hidden">{titleOf(picture)}: </span>
          <Sheep mood={picture.hidden ? "sheepish" : "asleep"} />
          {t(
            picture.erased ? "gallery.erased" : picture.hidden ? "gallery.hidden" : "gallery.blank",
          )}
        </span>
      ) : (
        <Drawing sheet={sheet} seat={picture.drawer} label={titleOf(picture)} replayMs={replayMs} />
      )}
    </span>
  );
}

/** A button for the game's members; the artist and strangers see the count. */
export function Hearts({ game, picture }: PictureProps): JSX.Element | null {
  const { hearts, hearted, own, hidden } = picture;
  const label = t("gallery.heart", { term: plainTerm(picture), count: hearts });
  const face = (
    <>
      <Icon path={HEART} />
      {hearts || ""}
    </>
  );
  if (hidden) return null;
  if (own || game.record?.you.member === null) {
    return hearts ? (
      <span class="hearts" role="img" aria-label={label}>
        {face}
      </span>
    ) : null;
  }
  const toggle = (): Promise<void> => game.mark("heart", picture, !hearted);
  return (
    <button type="button" class="hearts" aria-label={label} aria-pressed={hearted} onClick={toggle}>
      {face}
    </button>
  );
}

/** What everyone took it for. */
export function Guesses({ picture }: { picture: Picture }): JSX.Element {
  const { holder, names } = picture.round;
  return (
    <div class="gallery-guesses">
      {picture.guesses.length > 0 ? (
        <Takes holder={holder} pile={picture} nameAt={(seat) => names[seat] ?? ""} />
      ) : (
        !picture.hidden && <p class="hint">{t("gallery.noGuesses")}</p>
      )}
    </div>
  );
}
