import type { JSX } from "preact";
import { signed } from "../i18n";
import type { Pile, View } from "../protocol";
import { Sentence } from "../ui/Sentence";
import { GentleReasons } from "./GentleReasons";
import { reasons } from "./words";

/** Why a player got what they got in this round. */
export function Reasons({ view, pile }: { view: View; pile: Pile }): JSX.Element {
  if (view.table.settings.gentle) return <GentleReasons view={view} pile={pile} />;
  return (
    <ul class="reasons">
      {reasons(view.table, pile, pile.seat === view.you.seat).map(({ words, stars }) => (
        <li key={words}>
          <span>
            <Sentence text={words} />
          </span>{" "}
          <b data-sign={Math.sign(stars)}>{signed(stars)}</b>
        </li>
      ))}
    </ul>
  );
}
