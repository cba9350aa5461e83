import type { ComponentChildren, JSX } from "preact";
import { isolate, t } from "../i18n";
import { Drawing } from "../ink/Drawing";
import { OVERVIEW_PLAY_OUT_MS } from "../ink/pace";
import { Fitted } from "../play/Fitted";
import type { ScreenProps } from "../table/screen";
import { Cover, coverOf } from "../tv/Cover";
import { PlainShape, seatColours } from "../ui/PlayerTag";
import type { Sitter } from "./crowd";
import { Face } from "./Who";

interface Props extends ScreenProps {
  drawer: Sitter;
  replayMs?: number;
}

function Picture({ session, view: { table }, drawer, replayMs }: Props): JSX.Element {
  const cover = coverOf(table, drawer);
  if (cover) return <Cover why={cover} face={<Face person={drawer} />} />;
  return (
    <div class="pile-drawing">
      {table.settings.paper ? (
        <Face person={drawer} />
      ) : (
        <Drawing
          sheet={session.allInk.sheet(drawer.table, drawer.seat)}
          seat={drawer.seat}
          label={t("result.drawingBy", { name: isolate(drawer.name) })}
          replayMs={replayMs}
          playOutMs={OVERVIEW_PLAY_OUT_MS}
        />
      )}
    </div>
  );
}

/** A drawing over its drawer's name, or over `caption`. `children` lie on its corner. */
export function Easel({
  caption,
  children,
  ...props
}: Props & { caption?: JSX.Element; children?: ComponentChildren }): JSX.Element {
  const { drawer } = props;
  return (
    <figure class="wall-easel" style={seatColours(drawer.seat)}>
      <Picture {...props} />
      {children}
      <figcaption>
        {!caption && <PlainShape seat={drawer.seat} />}
        {caption ?? <Fitted text={drawer.name} />}
      </figcaption>
    </figure>
  );
}
