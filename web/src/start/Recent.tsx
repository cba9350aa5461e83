import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import {
  forgetGames,
  galleryPath,
  type RecentGame,
  recentGames,
  syncIfKept,
} from "../gallery/recent";
import { language, t } from "../i18n";
import { KeepButton } from "../keep/KeepButton";

const REJOIN_WITHIN_MS = 24 * 60 * 60 * 1000;

function Names({ game }: { game: RecentGame }): JSX.Element {
  return (
    <span class="recent-names">
      {game.names.length === 0 && game.code}
      {game.names.map((name, index) => (
        <span key={name}>
          {index > 0 && ", "}
          <bdi>{name}</bdi>
        </span>
      ))}
    </span>
  );
}

/** The way back to this device's latest unfinished game, if its room is still there. */
export function Rejoin(): JSX.Element | null {
  const [game, setGame] = useState<RecentGame | null>(null);
  useEffect(() => {
    const latest = recentGames().find(({ key }) => !key);
    if (!latest || Date.now() - latest.dateMs > REJOIN_WITHIN_MS) return;
    const settle = ({ ok, status }: Response): void => {
      if (ok) setGame(latest);
      if (status === 404) forgetGames(({ code }) => code === latest.code);
    };
    fetch(`api/rooms/${latest.code}`).then(settle, () => {});
  }, []);
  return (
    game && (
      <a class="button rejoin" href={`r/${game.code}`}>
        {t("start.rejoin")}
        <Names game={game} />
      </a>
    )
  );
}

/** This device's finished games, each a link to its gallery. */
export function Recent(): JSX.Element | null {
  const [, setSynced] = useState(false);
  useEffect(() => void syncIfKept().then(() => setSynced(true)), []);
  const games = recentGames().filter(({ key }) => key);
  if (games.length === 0) return null;
  return (
    <nav class="recent stack" aria-label={t("start.recent")}>
      <header>
        <h2 class="hint">{t("start.recent")}</h2>
        <div class="small-print">
          <KeepButton />
        </div>
      </header>
      {games.map((game) => (
        <a key={game.key} class="panel" href={galleryPath(game)}>
          <Names game={game} />
          <span class="hint">
            {t("gallery.title")} ·{" "}
            {new Date(game.dateMs).toLocaleString(language(), {
              dateStyle: "medium",
              timeStyle: "short",
            })}
          </span>
        </a>
      ))}
    </nav>
  );
}
