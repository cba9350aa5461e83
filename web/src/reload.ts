// Reloading costs a player nothing: the server has the game, and storage has what is not yet sent.
const RETRY_MS = 2000;
/** A page this young has only just been loaded, so loading it again at once would not help. */
const YOUNGEST_MS = 10_000;

/** Reloads as soon as the server answers. Returns a function that calls that off. */
export function reloadOnceOnline(): () => void {
  let wanted = true;
  const attempt = async (): Promise<void> => {
    const answer = await fetch(document.baseURI, { method: "HEAD", cache: "no-store" }).catch(
      () => null,
    );
    if (!wanted) return;
    if (answer?.ok && performance.now() > YOUNGEST_MS) location.reload();
    else setTimeout(attempt, RETRY_MS);
  };
  void attempt();
  return () => {
    wanted = false;
  };
}
