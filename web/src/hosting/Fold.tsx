import type { ComponentChildren, JSX } from "preact";
import { Icon } from "../ui/Icon";
import { CHEVRON } from "./icons";

/** What few hosts need, out of the others' way. */
export function Fold(props: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <details class="host-fold">
      <summary>
        {props.title}
        <Icon path={CHEVRON} />
      </summary>
      <div class="stack">{props.children}</div>
    </details>
  );
}
