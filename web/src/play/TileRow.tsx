import type { JSX } from "preact";
import { isolate, t } from "../i18n";
import type { Guess } from "../protocol";
import { drawerOf, type Player, type ScreenProps, sheetsOf, worthGuessing } from "../table/screen";
import { aboutSheet } from "../table/sheets";
import { QUESTION } from "../terms/icons";
import { holderColumn, showsPictures } from "../terms/reading";
import { Term } from "../terms/Term";
import { guessedTerm } from "../terms/words";
import { CHECK, CROSS, Icon } from "../ui/Icon";
import { PlayerTag, seatColours } from "../ui/PlayerTag";
import { PENCIL } from "../ui/signs";
import { Token } from "../ui/Token";
import { Guessers, LiveDrawing, listNames } from "./Tiles";

export const SHOWN_TILE = '.tile[aria-pressed="true"]';
const ICONS = {
  drawing: PENCIL,
  guessing: "",
  finished: CHECK,
  away: "M19 15A8 8 0 019 5a8 8 0 1010 10z",
  wrongTerm: CROSS,
};

function activityOf(player: Player): keyof typeof ICONS {
  if (player.wrongTerm) return "wrongTerm";
  if (player.finished) return "finished";
  if (!player.present) return "away";
  return player.pencilDown || player.frozen ? "guessing" : "drawing";
}

interface Props extends ScreenProps {
  /** The drawing on the stage, or `null` where there is no stage. */
  shown: number | null;
  onShow: (seat: number) => void;
  /** One's own guesses, as far as they may be on screen. */
  guesses: Guess[];
  /** Stands under a drawing in place of a name. */
  labelOf?: (seat: number) => string | undefined;
}

function Tile({
  session,
  view,
  player,
  shown,
  onShow,
  guesses,
  labelOf,
}: Props & { player: Player }): JSX.Element {
  const { seat, pile } = player;
  const activity = activityOf(player);
  const guessed = view.you.guesses.some((guess) => guess.seat === seat);
  const laid = guesses.find((guess) => guess.seat === seat);
  const faces = view.table.holder ?? [];
  const column = holderColumn(view.table);
  const term = laid && guessedTerm(faces, laid, column);
  const place = laid?.letter === undefined ? null : { letter: laid.letter, number: laid.number };
  const isAsking =
    showsPictures(view.table) && worthGuessing(view.table, view.you.targets.guess).includes(seat);
  const drawer = drawerOf(view.table, seat);
  const name = labelOf?.(seat) ?? (drawer === view.you.seat ? t("play.you") : player.name);
  const description = [
    `${aboutSheet(view.table, seat, isolate(name))}: ${t(`tile.${activity}`)}`,
    player.bot > 0 && t("bot.title"),
    pile.length > 0 && t("tile.pile", { names: listNames(view.table, pile) }),
    term ? t("tile.laid", { term }) : guessed && t("tile.covered"),
  ]
    .filter(Boolean)
    .join(". ");
  return (
    <li style={seatColours(drawer)}>
      <button
        type="button"
        class="tile"
        data-seat={seat}
        data-activity={activity}
        title={description}
        aria-label={description}
        aria-pressed={seat === shown}
        disabled={shown === null}
        onClick={() => onShow(seat)}
      >
        <LiveDrawing session={session} view={view} seat={seat} />
        <span class="tile-state">
          {player.black > 0 && <Token stars={player.black} />}
          {ICONS[activity] && !(player.black > 0 && activity === "finished") && (
            <Icon path={ICONS[activity]} />
          )}
        </span>
        {guessed && <b class="tile-laid">{laid?.number ?? "✓"}</b>}
        {isAsking && (
          <span class="tile-asking">
            <Icon path={QUESTION} />
          </span>
        )}
        {term ? (
          <b class="tile-term">
            {place ? <Term faces={faces} place={place} column={column} brief /> : term}
          </b>
        ) : (
          <Guessers pile={pile} />
        )}
        <PlayerTag seat={seat} name={player.name} label={name} />
      </button>
    </li>
  );
}

/** Every drawing as it grows, with its pile and what its drawer is doing. One's own comes first. */
export function TileRow(props: Props & { withoutOwn?: boolean }): JSX.Element {
  const { table, you } = props.view;
  const isOwn = ({ seat }: Player): number => Number(drawerOf(table, seat) === you.seat);
  const players = sheetsOf(table)
    .filter((player) => !(props.withoutOwn && isOwn(player)))
    .sort((a, b) => isOwn(b) - isOwn(a));
  const count = players.length;
  return (
    <ul
      class="tiles"
      style={{
        "--count": `${count}`,
        "--half": `${Math.ceil(count / 2)}`,
        "--third": `${Math.ceil(count / 3)}`,
      }}
      aria-label={t("play.drawings")}
    >
      {players.map((player) => (
        <Tile key={player.seat} player={player} {...props} />
      ))}
    </ul>
  );
}
