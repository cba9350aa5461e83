// While the host streams, the room's code stays off the screen and out of the address bar.
import { createContext } from "preact";
import { useEffect } from "preact/hooks";

/** It has vowels, so it is no room's code. */
const STAND_IN = "hidden";

export const CodeHidden = createContext(false);

/** The tab's history entry keeps the real code for a reload. */
export function realCode(inAddress: string): string {
  return (inAddress.toLowerCase() === STAND_IN && history.state?.room) || inAddress;
}

export function useAddress(code: string, hidden: boolean | undefined): void {
  useEffect(() => {
    if (hidden === undefined) return;
    const address = new URL(`r/${hidden ? STAND_IN : code}`, document.baseURI);
    history.replaceState({ ...history.state, room: code }, "", address);
  }, [code, hidden]);
}
