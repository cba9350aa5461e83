import type { JSX } from "preact";
import { DuetPlay } from "../duet/Play";
import type { ScreenProps } from "../table/screen";
import { useChoices } from "../terms/Choices";
import { Play } from "./Play";
import { Preview } from "./Preview";

export { default as styleSheet } from "./round.css?lazy";

/** A player's round up to the reveal. */
export function Page(props: ScreenProps): JSX.Element {
  useChoices(props.view.table);
  const { phase, settings } = props.view.table;
  if (phase !== "play") return <Preview {...props} />;
  return settings.duet ? <DuetPlay {...props} /> : <Play {...props} />;
}
