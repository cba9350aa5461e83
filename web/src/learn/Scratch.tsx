import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import { listenForPointers } from "../ink/input";
import { atOnce } from "../ink/pace";
import { Pen } from "../ink/pen";
import { Sheet } from "../ink/sheet";
import { show } from "../ink/show";
import { Tools } from "../play/Tools";
import { Dialog } from "../ui/Dialog";
import { seatColours } from "../ui/PlayerTag";

export { default as styleSheet } from "./scratch.css?lazy";

/** Outlasts the dialog, and never leaves the device. */
const sheet = new Sheet();

/** The game's own pencil, to try out while the others arrive. */
export function Page({ seat, onClose }: { seat: number; onClose: () => void }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [, setChanges] = useState(0);
  const penChanged = (): void => {
    // A cleared sheet still counts its old strokes.
    if (pen.full && sheet.isEmpty) sheet.replace([]);
    setChanges((count) => count + 1);
  };
  const [pen] = useState(() => new Pen({ ownSheet: () => sheet, mayDraw: () => true, penChanged }));
  useLayoutEffect(
    () => show(canvas.current as HTMLCanvasElement, sheet, seat, atOnce(sheet)),
    [seat],
  );
  useLayoutEffect(() => listenForPointers(canvas.current as HTMLCanvasElement, pen), []);
  return (
    <Dialog title={t("learn.doodle")} onClose={onClose}>
      <div class="scratch" style={seatColours(seat)}>
        <div class="scratch-sheet">
          <canvas
            ref={canvas}
            class="ink-canvas ink-pad"
            role="img"
            aria-label={t("play.pad")}
            data-tool={pen.tool}
          />
        </div>
        <Tools pen={pen} />
        <p class="hint">{t(pen.full ? "play.full" : "howto.scratch")}</p>
      </div>
    </Dialog>
  );
}
