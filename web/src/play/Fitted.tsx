import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const SMALLEST_PX = 8;
const SHRINK = 0.94;

/** Shrinks the text until it fits. Only a word too long for the smallest size is broken anywhere. */
function fit(box: HTMLElement): void {
  const text = box.firstElementChild as HTMLElement;
  const overflows = (): boolean =>
    text.offsetWidth > box.clientWidth || text.offsetHeight > box.clientHeight;
  text.style.fontSize = text.style.overflowWrap = "";
  let size = Number.parseFloat(getComputedStyle(text).fontSize);
  while (size > SMALLEST_PX && overflows()) {
    size = Math.max(SMALLEST_PX, size * SHRINK);
    text.style.fontSize = `${size}px`;
  }
  if (overflows()) text.style.overflowWrap = "anywhere";
}

/** Text that fits whatever room the layout gives it, and never asks for more. */
export function Fitted({ text }: { text: string }): JSX.Element {
  const ref = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const box = ref.current as HTMLElement;
    const refit = (): void => fit(box);
    const observer = new ResizeObserver(refit);
    observer.observe(box);
    // Each font is asked, because Safari never fires `loadingdone`.
    document.fonts.forEach((font) => {
      if (font.status !== "loaded") font.loaded.then(refit, () => {});
    });
    return () => observer.disconnect();
  }, [text]);
  return (
    <span class="fitted" ref={ref}>
      <span>{text}</span>
    </span>
  );
}
