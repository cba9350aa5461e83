// The screens after play, as one lazy module.

import type { JSX } from "preact";
import { DuetReveal } from "../duet/Reveal";
import type { ScreenProps } from "../table/screen";
import { useChoices } from "../terms/Choices";
import { RoundResult } from "./RoundResult";
import { Winner } from "./Winner";

export { default as styleSheet } from "./screens.css?lazy";

export function Page(props: ScreenProps): JSX.Element {
  const { result, settings } = props.view.table;
  useChoices(props.view.table);
  if (result && settings.duet) return <DuetReveal {...props} result={result} />;
  return result ? <RoundResult {...props} result={result} /> : <Winner {...props} />;
}
