import type { JSX } from "preact";
import type { ScreenProps } from "../table/screen";
import { useChoices } from "../terms/Choices";
import { Play } from "./Play";
import { Preview } from "./Preview";

export { default as styleSheet } from "./round.css?lazy";

/** A player's round up to the reveal. */
export function Page(props: ScreenProps): JSX.Element {
  useChoices(props.view.table);
  return props.view.table.phase === "play" ? <Play {...props} /> : <Preview {...props} />;
}
