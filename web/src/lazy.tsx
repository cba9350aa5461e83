import type { ComponentType, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { loadLazyStrings, t } from "./i18n";
import { reloadOnceOnline } from "./reload";
import { errorText } from "./table/errors";
import { Dialog } from "./ui/Dialog";
import { Message } from "./ui/Message";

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
function Reload(): JSX.Element {
  return (
    <button type="button" class="button primary" onClick={() => location.reload()}>
      {t("missing.reload")}
    </button>
  );
}

/** Nothing else is on show, so a reload interrupts nothing. */
function MissingScreen(): JSX.Element {
  useEffect(reloadOnceOnline, []);
  return (
    <Message mood="sheepish" title={t("missing.title")}>
      <p role="alert">{errorText("unreachable")}</p>
      <Reload />
    </Message>
  );
}

/** The game goes on beneath a dialog, so the player chooses when to reload. */
export function MissingDialog({ onClose }: { onClose: () => void }): JSX.Element {
  return (
    <Dialog title={t("missing.title")} onClose={onClose}>
      <p>{t("missing.help")}</p>
      <Reload />
    </Dialog>
  );
}

export interface Lazy<Props> {
  (props: Props): JSX.Element | null;
  /** Never fails: a component that is missing when it is shown deals with that itself. */
  prefetch(): Promise<void>;
}

/**
 * A component whose code, style sheet and strings are fetched when it is first shown.
 * `Missing` stands in if that fails.
 */
export function lazy<Props extends object>(
  load: () => Promise<LazyModule<Props>>,
  Missing: (props: NoInfer<Props>) => JSX.Element | null = MissingScreen,
): Lazy<Props> {
  let Loaded: ComponentType<Props> | undefined;
  const fetchPage = async (): Promise<void> => {
    const [{ Page, styleSheet }] = await Promise.all([load(), loadLazyStrings()]);
    if (styleSheet) await addStyleSheet(styleSheet);
    Loaded = Page;
  };
  const prefetch = (): Promise<void> => fetchPage().catch(() => {});
  function Shown(props: Props): JSX.Element | null {
    const [settled, setSettled] = useState(false);
    // Asked now, because a prefetch may end before the effect runs, and then nothing would redraw.
    const awaited = !Loaded;
    useEffect(() => {
      if (awaited) void prefetch().then(() => setSettled(true));
    }, []);
    if (Loaded) return <Loaded {...props} />;
    return settled ? <Missing {...props} /> : null;
  }
  return Object.assign(Shown, { prefetch });
}
