import type { ComponentType, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { loadManual } from "./i18n";
import { errorText } from "./table/errors";

/** A lazy module's exports. For its sheet: `export { default as styleSheet } from "./x.css?lazy"`. */
interface LazyModule<Props> {
  Page: ComponentType<Props>;
  styleSheet: string;
}

function addStyleSheet(href: string): Promise<unknown> {
  return new Promise((onload, onerror) => {
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });
}

function Unreachable(): JSX.Element {
  return (
    <p class="problem" role="alert">
      {errorText("unreachable")}
    </p>
  );
}

/** A component whose code and style sheet are fetched when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<LazyModule<Props>>,
): (props: Props) => JSX.Element | null {
  let Loaded: ComponentType<Props> | undefined;
  const fetchPage = async (): Promise<void> => {
    const { Page, styleSheet } = await load();
    await addStyleSheet(styleSheet);
    Loaded = Page;
  };
  return (props) => {
    const [settled, setSettled] = useState(false);
    useEffect(() => {
      const settle = (): void => setSettled(true);
      if (!Loaded) fetchPage().then(settle, settle);
    }, []);
    if (Loaded) return <Loaded {...props} />;
    return settled ? <Unreachable /> : null;
  };
}

/** The same for a component that needs the long texts. */
export function lazyWithManual<Props extends object>(
  load: () => Promise<LazyModule<Props>>,
): (props: Props) => JSX.Element | null {
  return lazy(async () => (await Promise.all([load(), loadManual()]))[0]);
}
