import "./ui/theme.css";
import "./ui/ui.css";
import "./table/table.css";
import { type JSX, render } from "preact";
import { startLanguage } from "./i18n";
import { lazy } from "./lazy";
import { Start } from "./start/Start";
import { Room } from "./table/Room";

const Print = lazy(() => import("./print/Print"));

function App(): JSX.Element {
  const path = location.pathname.slice(new URL(document.baseURI).pathname.length);
  if (path === "print") return <Print />;
  const code = /^r\/([^/]+)/.exec(path)?.[1];
  return code ? <Room code={code.toUpperCase()} /> : <Start />;
}

startLanguage(() => render(<App />, document.getElementById("app") as HTMLElement));
