// R21: the link with which a host without a seat moves to another device.
import { useLayoutEffect } from "preact/hooks";
import type { Session } from "../link/session";

export const HOST_HASH = "#host=";

/** Uses a key in the address. Returns whether the answer is still to come. */
export function useHostLink(session: Session): boolean {
  const connected = session.view !== null;
  useLayoutEffect(() => {
    const take = (): void => {
      // Until then the key stays in the address, so that a reload does not lose it.
      if (!connected || !location.hash.startsWith(HOST_HASH)) return;
      const key = location.hash.slice(HOST_HASH.length).replace(/\W.*/, "");
      history.replaceState(history.state, "", location.pathname);
      session.send({ type: "takeHost", key });
    };
    take();
    addEventListener("hashchange", take);
    return () => removeEventListener("hashchange", take);
  }, [connected]);
  return session.pending.some(({ type }) => type === "takeHost");
}
