// Where a link to keep leads. It asks first: whoever has sent the link would get this browser's games.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { KEEPER_KEY } from "../gallery/recent";
import { t } from "../i18n";
import { recall } from "../storage";
import { errorText } from "../table/errors";
import { Message } from "../ui/Message";
import { adopt, gamesOf } from "./link";

function Home(): JSX.Element {
  return (
    <a class="button" href=".">
      {t("common.home")}
    </a>
  );
}

export function Page(): JSX.Element {
  const keeper = /^#([\da-f]{32})(?![\da-f])/.exec(location.hash)?.[1];
  const [hasGames, setHasGames] = useState(keeper ? undefined : false);
  const [error, setError] = useState("");
  const restore = (): void => {
    setHasGames(undefined);
    // Replacing the page takes the key out of the tab's history.
    adopt(keeper ?? "").then(() => location.replace(document.baseURI), setError);
  };
  const begin = (): void => {
    setError("");
    if (keeper && keeper === recall(KEEPER_KEY)) restore();
    else if (keeper) gamesOf(keeper).then(({ length }) => setHasGames(length > 0), setError);
  };
  useEffect(begin, []);
  useEffect(() => addEventListener("hashchange", () => location.reload()), []);
  if (error) {
    return (
      <Message mood="sheepish" title={errorText(error)}>
        <button type="button" class="button primary big" onClick={begin}>
          {t("gallery.retry")}
        </button>
      </Message>
    );
  }
  if (hasGames === undefined) return <Message mood="asleep" title={t("keep.busy")} />;
  if (!hasGames) {
    return (
      <Message mood="sheepish" title={t("keep.empty")} text={t("keep.empty.why")}>
        <Home />
      </Message>
    );
  }
  return (
    <Message mood="happy" title={t("keep.found")} text={t("keep.yours")}>
      <button type="button" class="button primary big" onClick={restore}>
        {t("keep.restore")}
      </button>
      <Home />
    </Message>
  );
}
