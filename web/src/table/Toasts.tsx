import { createPortal, type JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { lazy } from "../lazy";
import { Losses } from "../link/Losses";
import { HappeningLines } from "./HappeningLines";
import { ReclaimRequest } from "./Reclaim";
import { isHost, isHostPaced, type ScreenProps } from "./screen";
import { whyWaiting } from "./Unconnected";

const TimeNews = lazy(
  () => import("./TimeNews"),
  () => null,
);

/**
 * An element that stays inside the top dialog, as a modal one dims and disables all outside itself.
 * It is moved rather than rendered anew, so that what it shows keeps its state.
 */
function useTopLayer(): { layer: HTMLElement; inDialog: boolean } {
  const [inDialog, setInDialog] = useState(false);
  const [layer] = useState(() => document.createElement("div"));
  useLayoutEffect(() => {
    const place = (): void => {
      const top = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
      if (layer.parentNode !== top) top.append(layer);
      setInDialog(top !== document.body);
    };
    const observer = new MutationObserver(place);
    observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ["open"] });
    layer.className = "toasts";
    place();
    return () => {
      observer.disconnect();
      layer.remove();
    };
  }, []);
  return { layer, inDialog };
}

/** Losses, changes of people, and breaks in play. */
export function Toasts({ session, view }: ScreenProps): JSX.Element {
  const { layer, inDialog } = useTopLayer();
  const stalled = session.stalledAtMs !== null;
  return createPortal(
    <>
      {/* First, so that no other message moves its buttons. */}
      <div aria-live="polite">
        <ReclaimRequest session={session} view={view} />
      </div>
      <Losses session={session} />
      <div aria-live="polite">
        <HappeningLines session={session} inDialog={inDialog} />
        {view.table.round > 0 && isHostPaced(view.table) && !isHost(view) && (
          <TimeNews session={session} view={view} />
        )}
        {stalled && (
          <p class="stalled">
            <b>{t("link.stalled")}</b> {t("link.stalled.help")}
          </p>
        )}
        {!stalled && session.status !== "online" && (
          <p class="reconnecting">
            {t("link.reconnecting")} {whyWaiting(session)} {session.hasUnsent && t("link.waiting")}
          </p>
        )}
      </div>
    </>,
    layer,
  );
}
