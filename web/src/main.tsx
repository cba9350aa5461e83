import "generated:fonts.css";
import "./ui/theme.css";
import "./ui/ui.css";
import "./table/table.css";
import "./ui/forced-colours.css";
import { type JSX, render } from "preact";
import "./feel/theme";
import { startLanguage } from "./i18n";
import { lazy } from "./lazy";
import { withoutPunctuation } from "./start/links";
import { Start } from "./start/Start";
import { Room } from "./table/Room";
import { guardAgainstSecondTaps } from "./ui/second-tap";

const Print = lazy(() => import("./print/Print"));
const Restore = lazy(() => import("./keep/Restore"));
const Tv = lazy(() => import("./tv/Tv"));
const Challenge = lazy(() => import("./challenge/Challenge"));
const Gallery = lazy(() => import("./gallery/Gallery"));

/** The path below the base. The address is mended too, since it is what people pass on. */
function tidyPath(): string {
  const given = location.pathname.slice(new URL(document.baseURI).pathname.length);
  const path = withoutPunctuation(given);
  if (path !== given)
    history.replaceState(history.state, "", `./${path}${location.search}${location.hash}`);
  return path;
}

function App(): JSX.Element {
  const path = tidyPath();
  if (path === "print") return <Print />;
  if (path === "keep") return <Restore />;
  const [top, room, page, key = ""] = path.split("/");
  if (top === "c" && room) return <Challenge id={room} />;
  if (top !== "r" || !room) return <Start />;
  const code = room.toUpperCase();
  if (page === "tv") return <Tv code={code} />;
  return page === "g" ? <Gallery code={code} gameKey={key} /> : <Room code={code} />;
}

guardAgainstSecondTaps();
// index.html forbids page translation: it swaps text for copies, which Preact cannot keep up to date.
startLanguage(() => render(<App />, document.getElementById("app") as HTMLElement));
