import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { ReportButton } from "../report/ReportButton";
import { errorText } from "../table/errors";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { PlayerTag } from "../ui/PlayerTag";
import { NEXT, PREVIOUS } from "../ui/signs";
import { Card, pngOf } from "./card";
import { Guesses, Hearts, Paper, type PictureProps } from "./parts";
import { idOf, type Picture, plainTerm } from "./record";
import { Save } from "./Save";
import { svgOf } from "./svg";

const REPLAY_MS = 5000;
const PNG_WIDTH = 1200;
const PLAY = "M8 5l11 7-11 7z";
const FORMATS: Record<string, (picture: Picture) => Blob | Promise<Blob>> = {
  png: (picture) => {
    const card = new Card(picture, PNG_WIDTH);
    return pngOf(card.paint()).finally(() => card.release());
  },
  svg: svgOf,
  gif: async (picture) => (await import("./gif")).gifOf(picture),
};

interface Props extends PictureProps {
  onStep: (by: number) => void;
  onClose: () => void;
}

function Downloads({ picture }: { picture: Picture }): JSX.Element {
  const name = `${plainTerm(picture)} ${picture.artist}`;
  return (
    <fieldset class="gallery-buttons" aria-label={t("gallery.save")}>
      {Object.entries(FORMATS).map(([extension, make]) => (
        <Save key={extension} name={name} extension={extension} make={() => make(picture)}>
          {extension.toUpperCase()}
        </Save>
      ))}
    </fieldset>
  );
}

/** One drawing, large, replayed as it opens. */
export function CloseUp({ game, picture, onStep, onClose }: Props): JSX.Element {
  const [plays, setPlays] = useState(0);
  const { seat, hidden, ink } = picture;
  return (
    <Dialog title={picture.term} onClose={onClose}>
      <div class="close-up">
        <div class="stack">
          <Paper key={`${idOf(picture)} ${plays}`} picture={picture} replayMs={REPLAY_MS} />
          <div class="gallery-buttons">
            <button
              type="button"
              class="button quiet"
              aria-label={t("gallery.previous")}
              onClick={() => onStep(-1)}
            >
              <Icon path={PREVIOUS} />
            </button>
            <button
              type="button"
              class="button primary"
              disabled={!ink}
              onClick={() => setPlays(plays + 1)}
            >
              <Icon path={PLAY} />
              {t("gallery.replay")}
            </button>
            <button
              type="button"
              class="button quiet"
              aria-label={t("gallery.next")}
              onClick={() => onStep(1)}
            >
              <Icon path={NEXT} />
            </button>
          </div>
        </div>
        <div class="stack">
          <div class="gallery-artist">
            <PlayerTag seat={seat} name={picture.artist} />
            <Hearts game={game} picture={picture} />
          </div>
          <Guesses picture={picture} />
          {ink && <Downloads picture={picture} />}
          {game.record?.you.host && (
            <button
              type="button"
              class="button"
              onClick={() => game.mark("hide", picture, !hidden)}
            >
              {t(hidden ? "gallery.show" : "gallery.hide")}
            </button>
          )}
          {ink && !picture.own && (
            <ReportButton
              path={game.path}
              names={[]}
              artist={picture.artist}
              round={picture.round.round}
            />
          )}
          {game.error && (
            <p class="problem" role="alert">
              {errorText(game.error)}
            </p>
          )}
        </div>
      </div>
    </Dialog>
  );
}
