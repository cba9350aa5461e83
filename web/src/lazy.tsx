import type { ComponentType, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { loadLazyStrings } from "./i18n";
import { reloadOnceOnline } from "./reload";
import { errorText } from "./table/errors";

/** A lazy module's exports. For its sheet: `export { default as styleSheet } from "./x.css?lazy"`. */
interface LazyModule<Props> {
  Page: ComponentType<Props>;
  styleSheet?: string;
}

function addStyleSheet(href: string): Promise<unknown> {
  return new Promise((onload, onerror) => {
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });
}

/** Browsers remember a failed import, and an upgrade renames the files. Only a reload mends both. */
function Unreachable(): JSX.Element {
  useEffect(reloadOnceOnline, []);
  return (
    <p class="problem" role="alert">
      {errorText("unreachable")}
    </p>
  );
}

export interface Lazy<Props> {
  (props: Props): JSX.Element | null;
  /** Never fails: a component that is missing when it is shown deals with that itself. */
  prefetch(): Promise<void>;
}

/** A component whose code, style sheet and strings are fetched when it is first shown. */
export function lazy<Props extends object>(load: () => Promise<LazyModule<Props>>): Lazy<Props> {
  let Loaded: ComponentType<Props> | undefined;
  const fetchPage = async (): Promise<void> => {
    const [{ Page, styleSheet }] = await Promise.all([load(), loadLazyStrings()]);
    if (styleSheet) await addStyleSheet(styleSheet);
    Loaded = Page;
  };
  const prefetch = (): Promise<void> => fetchPage().catch(() => {});
  function Shown(props: Props): JSX.Element | null {
    const [settled, setSettled] = useState(false);
    useEffect(() => {
      if (!Loaded) void prefetch().then(() => setSettled(true));
    }, []);
    if (Loaded) return <Loaded {...props} />;
    return settled ? <Unreachable /> : null;
  }
  return Object.assign(Shown, { prefetch });
}
