// Ways to pass a game on, to keep it, and to be rid of it.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import { realAddress } from "../table/hidden-code";
import { Confirm } from "../ui/Dialog";
import { CHECK, Icon } from "../ui/Icon";
import type { Game } from "./game";
import type { GameRecord } from "./record";
import { Save } from "./Save";

const LINK = "M10 14l4-4M8 11l-3 3a3.5 3.5 0 005 5l3-3M16 13l3-3a3.5 3.5 0 00-5-5l-3 3";

function fileName({ code, game }: GameRecord): string {
  return `${code} ${game}`;
}

interface ShareProps {
  record: GameRecord;
  poster: () => Promise<Blob>;
  /** If the poster is of one round only. */
  posterRound?: number;
}

export function Share({ record, poster, posterRound: round }: ShareProps): JSX.Element {
  const link = useRef<HTMLSpanElement>(null);
  const [copied, setCopied] = useState(false);
  // The clipboard API is missing on plain http.
  const copy = (): void => {
    getSelection()?.selectAllChildren(link.current as Node);
    setCopied(document.execCommand("copy"));
  };
  return (
    <div class="gallery-buttons">
      <Save
        primary
        name={`${fileName(record)} ${round ? t("common.round", { round }) : ""}`}
        extension="png"
        make={poster}
      >
        {round ? t("gallery.posterOfRound", { round }) : t("gallery.poster")}
      </Save>
      <button type="button" class="button" onClick={copy} onBlur={() => setCopied(false)}>
        <Icon path={copied ? CHECK : LINK} />
        {t(copied ? "invite.copied" : "invite.copy")}
      </button>
      <span ref={link} class="visually-hidden" aria-hidden="true">
        {realAddress(record.code)}
      </span>
      <p class="hint">{t("gallery.share")}</p>
    </div>
  );
}

export function Archive({ game, record }: { game: Game; record: GameRecord }): JSX.Element {
  const [asking, setAsking] = useState(false);
  const json = async (): Promise<Blob> =>
    new Blob([JSON.stringify({ ...(await game.whole()), you: undefined }, null, 2)], {
      type: "application/json",
    });
  return (
    <div class="gallery-buttons">
      <Save name={fileName(record)} extension="json" make={json}>
        {t("gallery.record")}
      </Save>
      {record.you.host && (
        <button type="button" class="button" onClick={() => setAsking(true)}>
          {t("gallery.delete")}
        </button>
      )}
      {asking && (
        <Confirm
          title={t("gallery.delete")}
          label={t("gallery.deleteYes")}
          onConfirm={game.remove}
          onClose={() => setAsking(false)}
        >
          {t("gallery.deleteAsk")}
        </Confirm>
      )}
    </div>
  );
}
