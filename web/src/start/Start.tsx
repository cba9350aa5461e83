import type { JSX } from "preact";
import { t } from "../i18n";
import { Languages } from "../language/Languages";
import { HelpButtons } from "../learn/Help";
import { SiteLinks } from "../site/SiteLinks";
import { Logo } from "../ui/Logo";
import { seatColours } from "../ui/PlayerTag";
import { Sheep } from "../ui/Sheep";
import { Doors } from "./Doors";
import { Recent, Rejoin } from "./Recent";

// A cat, a guess card and a star.
const STEPS = [
  {
    words: "start.draw",
    doodle:
      "M11 19L9 6l11 7q5-2 10 0l10-7-1 14c7 26-35 27-28-1M19 24v2M31 24v2M21 32q2 3 4-1 2 4 4 1M3 28l10 2M4 36l9-2M47 28l-10 2M46 36l-9-2",
  },
  {
    words: "start.guess",
    doodle: "M8 9l28-4 6 35-28 4zM19 19c-1-8 12-9 11-1 0 4-5 4-4 10M27 34v.5",
  },
  {
    words: "start.score",
    doodle:
      "M24 5l7 13 14 2-10 10 3 14-13-7-13 7 2-14L4 21l15-3 7-14M21 25v1M28 25v1M21 30q4 3 7 0M39 10l3-3M10 10L7 7",
  },
] as const;

export function Start(): JSX.Element {
  return (
    <main class="screen start">
      <header>
        <Sheep />
        <h1>
          <Logo />
        </h1>
        <p>{t("start.tagline")}</p>
      </header>
      <ol class="steps">
        {STEPS.map(({ words, doodle }, index) => (
          <li key={words} class="panel" style={seatColours(index)}>
            <svg viewBox="0 0 50 48" aria-hidden="true">
              <path pathLength="1" d={doodle} />
            </svg>
            {t(words)}
          </li>
        ))}
      </ol>
      <div class="stack">
        <Rejoin />
        <Doors />
        <HelpButtons />
        <Recent />
        <footer>
          <Languages />
          <a class="hint" href="print">
            {t("print.title")}
          </a>
        </footer>
        <SiteLinks />
      </div>
    </main>
  );
}
