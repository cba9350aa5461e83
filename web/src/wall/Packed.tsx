import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

type Size = [width: number, height: number];

interface Props {
  count: number;
  /** Of an item with the space around it, in its own em. */
  cell: Size;
  /** An item's em is at most this many of its surroundings'. */
  largest: number;
  class: string;
  label?: string;
  children: ComponentChildren;
}

/** Of the numbers of columns that make items largest, the one with fewest and most even rows. */
function arrange({ count, cell, largest }: Props, room: Size): { columns: number; scale: number } {
  let best = { columns: 1, scale: 0 };
  for (let rows = 1; rows <= count; rows++) {
    const columns = Math.ceil(count / rows);
    const scale = Math.min(largest, room[0] / columns / cell[0], room[1] / rows / cell[1]);
    if (scale > best.scale) best = { columns, scale };
  }
  return best;
}

/** A list whose items are as large as the room that the layout gives it allows. */
export function Packed(props: Props): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState<Size | null>(null);
  useLayoutEffect(() => {
    const box = ref.current as HTMLElement;
    const measure = (): void => {
      const em = Number.parseFloat(getComputedStyle(box).fontSize);
      setRoom([box.clientWidth / em, box.clientHeight / em]);
    };
    const observer = new ResizeObserver(measure);
    observer.observe(box);
    measure();
    return () => observer.disconnect();
  }, []);
  const { columns, scale } = arrange(props, room ?? [0, 0]);
  const style = {
    fontSize: `${scale}em`,
    "--columns": `${columns}`,
    "--cell-width": `${props.cell[0]}em`,
    "--cell-height": `${props.cell[1]}em`,
  };
  return (
    <div ref={ref} class="wall-packed">
      {scale > 0 && (
        <ul class={props.class} aria-label={props.label} style={style}>
          {props.children}
        </ul>
      )}
    </div>
  );
}
