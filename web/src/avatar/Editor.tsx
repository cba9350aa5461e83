import type { JSX } from "preact";
import { useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import { listenForPointers } from "../ink/input";
import { atOnce } from "../ink/pace";
import { Sheet } from "../ink/sheet";
import { show } from "../ink/show";
import { Tools } from "../play/Tools";
import type { ScreenProps } from "../table/screen";
import { Dialog } from "../ui/Dialog";
import { seatColours } from "../ui/PlayerTag";
import { logOf } from "./outline";
import { keepAvatar, keptAvatar } from "./own";
import { AvatarPen, inkOf } from "./pack";

export { default as styleSheet } from "./editor.css?lazy";

const BUST = "M50 16a24 27 0 100 54 24 27 0 000-54zM16 100q2-24 34-24t34 24";

/** The game's own pencil. What is drawn is kept however the dialog ends, even by the game's start. */
export function Page(props: ScreenProps & { onClose: () => void }): JSX.Element {
  const { session, view, onClose } = props;
  const { member, avatarHidden } = view.you;
  const seat = view.you.seat ?? 0;
  const canvas = useRef<HTMLCanvasElement>(null);
  const redraw = useReducer<number, void>((count) => count + 1, 0)[1];
  const [sheet] = useState(() => new Sheet());
  const [pen] = useState(() => new AvatarPen(sheet, redraw));
  useLayoutEffect(() => {
    sheet.append(logOf(session.avatars.get(member ?? -1) || keptAvatar().ink));
    redraw();
    const before = inkOf(sheet);
    const stopWatching = sheet.subscribe(() => pen.dry && redraw());
    return () => {
      stopWatching();
      if (inkOf(sheet) !== before) keepAvatar(session, inkOf(sheet));
    };
  }, []);
  useLayoutEffect(
    () => show(canvas.current as HTMLCanvasElement, sheet, seat, atOnce(sheet)),
    [seat],
  );
  useLayoutEffect(() => listenForPointers(canvas.current as HTMLCanvasElement, pen), []);
  const full = pen.dry || pen.full;
  return (
    <Dialog title={t("avatar.draw")} onClose={onClose}>
      <div class="avatar-editor" style={seatColours(seat)}>
        <div class="avatar-sheet">
          <canvas
            ref={canvas}
            class="ink-canvas ink-pad"
            role="img"
            aria-label={t("play.pad")}
            data-tool={pen.tool}
          />
          {pen.isEmpty && (
            <svg viewBox="0 0 100 100" aria-hidden="true">
              <path d={BUST} />
            </svg>
          )}
        </div>
        <Tools pen={pen} />
        <footer>
          <p class={full ? "full" : "hint"} role="status">
            {t(full ? "avatar.full" : avatarHidden ? "avatar.hidden" : "avatar.help")}
          </p>
          <button type="button" class="button primary" onClick={onClose}>
            {t("avatar.done")}
          </button>
        </footer>
      </div>
    </Dialog>
  );
}
