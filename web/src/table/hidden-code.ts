// While the host streams, the room's code stays off the screen, and out of the address bar and
// every link. Addresses then have a stand-in, which only this browser can resolve.
import { createContext } from "preact";
import { useEffect } from "preact/hooks";
import { recall, remember } from "../storage";

/** It has vowels, so it is no room's code. */
const STAND_IN = "hidden";

export const CodeHidden = createContext(false);

/** A tab's history entry keeps the real code for a reload, and storage hands it to a new tab. */
export function realCode(inAddress: string): string {
  if (inAddress.toLowerCase() !== STAND_IN) return inAddress;
  const room = history.state?.room ?? recall<string>("hiddenRoom") ?? inAddress;
  history.replaceState({ ...history.state, room }, "");
  return room;
}

/** The path of one of the room's pages, such as "/tv". */
export function roomPath(code: string, hidden: boolean, page = ""): string {
  return `r/${hidden ? STAND_IN : code}${page}`;
}

export function useAddress(code: string, hidden: boolean | undefined, page = ""): void {
  useEffect(() => {
    if (hidden === undefined) return;
    if (hidden) remember("hiddenRoom", code);
    const address = new URL(roomPath(code, hidden, page), document.baseURI);
    history.replaceState({ ...history.state, room: code }, "", address);
  }, [code, hidden]);
}

/** This page's address as it would work on another device. */
export function realAddress(code: string): string {
  return location.href.replace(`/r/${STAND_IN}/`, `/r/${code}/`);
}
