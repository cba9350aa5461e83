// A round before its reveal: the holder alone, and then beside the drawings.
import type { JSX } from "preact";
import { t } from "../i18n";
import { listNames } from "../play/Tiles";
import type { Table } from "../protocol";
import { type Player, playersOf, type ScreenProps } from "../table/screen";
import { Holder } from "../terms/Holder";
import { CHECK, Icon } from "../ui/Icon";
import { PlayerTag, SeatShape, seatColours } from "../ui/PlayerTag";
import { Token } from "../ui/Token";
import { Bar } from "./Bar";
import { Easels } from "./Easels";

export function Preview(screen: ScreenProps): JSX.Element {
  const { table } = screen.view;
  const players = playersOf(table).filter((player) => player.member !== null);
  return (
    <>
      <Bar {...screen} title={t(table.settings.duet ? "duet.preview" : "tv.preview")} />
      <div class="tv-preview">
        <Holder table={table} />
      </div>
      <ul class="tv-strip">
        {players.map(({ seat, name, ready }) => (
          <li key={seat} class={ready ? "lit" : ""} style={seatColours(seat)}>
            <PlayerTag seat={seat} name={name} />
            {ready && <Icon path={CHECK} />}
          </li>
        ))}
      </ul>
    </>
  );
}

function Badge({ player }: { player: Player }): JSX.Element | null {
  if (player.wrongTerm) return <b class="tv-stamp">{t("tile.wrongTerm")}</b>;
  if (player.black > 0) return <Token stars={player.black} />;
  if (player.finished) return <b class="tv-stamp">{t("tile.finished")}</b>;
  return player.present ? null : <b class="tv-stamp">{t("tile.away")}</b>;
}

/** The guess cards on a drawing, face down and earliest first. */
function FaceDown({ table, pile }: { table: Table; pile: number[] }): JSX.Element | null {
  if (pile.length === 0) return null;
  return (
    <div class="tv-pile" role="img" aria-label={t("tile.pile", { names: listNames(table, pile) })}>
      {pile.map((seat) => (
        <span key={seat} style={seatColours(seat)}>
          <SeatShape seat={seat} />
        </span>
      ))}
    </div>
  );
}

export function Play(screen: ScreenProps): JSX.Element {
  const { table } = screen.view;
  return (
    <>
      <Bar {...screen} title={t("tv.play")}>
        {!table.settings.gentle && !table.settings.duet && (
          <p class="tv-black">
            <small>{t("finish.left")}</small>
            {table.tokens?.black.map((stars, index) => (
              <Token key={index} stars={stars} />
            ))}
          </p>
        )}
      </Bar>
      <div class="tv-split">
        <Easels
          {...screen}
          badge={(player) => <Badge player={player} />}
          caption={({ pile }) => <FaceDown table={table} pile={pile} />}
        />
        <Holder table={table} />
      </div>
    </>
  );
}
