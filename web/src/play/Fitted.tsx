import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { directionOf } from "../i18n";

const SMALLEST_PX = 7;
/** Up to here, shrinking a word reads better than breaking it. */
const WHOLE_WORDS = { rem: 0.75, share: 0.8 };
const SHRINK = 0.94;

function sizeOf(element: Element): number {
  return Number.parseFloat(getComputedStyle(element).fontSize);
}

/** Shrinks the text until it fits. A word that would get too small to read is broken instead. */
function fit(box: HTMLElement): void {
  const text = box.firstElementChild as HTMLElement;
  const tooWide = (): boolean => text.offsetWidth > box.clientWidth;
  text.style.fontSize = text.style.overflowWrap = "";
  const full = sizeOf(text);
  let size = full;
  const shrinkTo = (least: number): void => {
    while (size > least && (tooWide() || text.offsetHeight > box.clientHeight)) {
      size = Math.max(least, size * SHRINK);
      text.style.fontSize = `${size}px`;
    }
  };
  shrinkTo(Math.min(WHOLE_WORDS.rem * sizeOf(document.documentElement), WHOLE_WORDS.share * full));
  if (tooWide()) {
    text.style.overflowWrap = "anywhere";
    text.style.fontSize = "";
    size = full;
  }
  shrinkTo(SMALLEST_PX);
}

interface Props {
  text: string;
  lang?: string;
  below?: ComponentChildren;
}

/** Text that fits whatever room the layout gives it, and never asks for more. */
export function Fitted({ text, lang, below }: Props): JSX.Element {
  const ref = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const box = ref.current as HTMLElement;
    const refit = (): void => {
      fit(box);
      // Each font is asked, because Safari never fires `loadingdone`. It calls a slow one an error.
      document.fonts.forEach((font) => {
        if (!font.status.endsWith("loaded"))
          font.loaded.then(
            () => fit(box),
            () => {},
          );
      });
    };
    const observer = new ResizeObserver(refit);
    observer.observe(box);
    return () => observer.disconnect();
  }, [text, !below]);
  return (
    <span class="fitted" ref={ref}>
      <span lang={lang} dir={directionOf(text)}>
        {text}
        {below}
      </span>
    </span>
  );
}
