// Reloading costs a player nothing: the server has the game, and storage has what is not yet sent.
import { recall, remember } from "./storage";

const RETRY_MS = 2000;
/** A page this young has only just been loaded, so loading it again at once would not help. */
const YOUNGEST_MS = 10_000;
/** A failure this soon after a reload shows that reloading does not help. */
const IN_VAIN_MS = 300_000;

/** Reloads as soon as the server answers, unless that was just tried. Returns a function that calls that off. */
export function reloadOnceOnline(): () => void {
  let wanted = Date.now() - (recall<number>("reloadedAtMs") ?? 0) > IN_VAIN_MS;
  const attempt = async (): Promise<void> => {
    const answer = await fetch(document.baseURI, { method: "HEAD", cache: "no-store" }).catch(
      () => null,
    );
    if (!wanted) return;
    if (answer?.ok && performance.now() > YOUNGEST_MS) {
      remember("reloadedAtMs", Date.now());
      location.reload();
    } else setTimeout(attempt, RETRY_MS);
  };
  void attempt();
  return () => {
    wanted = false;
  };
}
