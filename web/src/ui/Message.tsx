import type { ComponentChildren, JSX } from "preact";
import { SiteLinks } from "../site/SiteLinks";
import { type Mood, Sheep } from "./Sheep";

interface Props {
  mood: Mood;
  title: string;
  text?: string;
  corner?: ComponentChildren;
  children?: ComponentChildren;
}

/** A whole screen on which the sheep says one thing. */
export function Message({ mood, title, text, corner, children }: Props): JSX.Element {
  return (
    <main class="screen message">
      <div class="corner">{corner}</div>
      <header>
        <Sheep mood={mood} />
        <h1>{title}</h1>
        {text && <p class="hint">{text}</p>}
      </header>
      <div class="stack">
        {children}
        <SiteLinks />
      </div>
    </main>
  );
}
