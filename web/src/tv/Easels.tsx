import type { ComponentChildren, JSX } from "preact";
import { Portrait } from "../avatar/Portrait";
import { t } from "../i18n";
import { PileDrawing } from "../result/Show";
import { drawerOf, type Player, type ScreenProps, sheetsOf } from "../table/screen";
import { PlayerTag, seatColours } from "../ui/PlayerTag";
import { Cover, coverOf } from "./Cover";

const LONG_NAME = 10;

/** A drawing, unless the host keeps it off this screen. */
export function Picture(props: Parameters<typeof PileDrawing>[0]): JSX.Element {
  const { table } = props.view;
  const cover = coverOf(table, table.seats[props.seat] ?? {});
  return cover ? (
    <Cover why={cover} face={<Portrait seat={props.seat} />} />
  ) : (
    <PileDrawing {...props} />
  );
}

interface Props extends ScreenProps {
  /** Goes on a drawing's corner. */
  badge: (player: Player) => ComponentChildren;
  caption: (player: Player) => ComponentChildren;
}

/** All of this round's drawings, as large as their number allows. */
export function Easels({ badge, caption, ...screen }: Props): JSX.Element {
  const players = sheetsOf(screen.view.table);
  return (
    <ul class="tv-easels" data-count={players.length} aria-label={t("play.drawings")}>
      {players.map((player) => (
        <li
          key={player.seat}
          data-long={player.name.length > LONG_NAME}
          style={seatColours(drawerOf(screen.view.table, player.seat))}
        >
          <PlayerTag seat={player.seat} name={player.name} />
          <Picture {...screen} seat={player.seat} />
          <div class="tv-badge">{badge(player)}</div>
          <div class="tv-caption">{caption(player)}</div>
        </li>
      ))}
    </ul>
  );
}
