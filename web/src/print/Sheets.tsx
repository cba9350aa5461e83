import type { JSX } from "preact";
import { t } from "../i18n";
import { CardSide } from "./CardSide";
import { languageOf, type Printed } from "./choice";

const PER_SHEET = 9;
const EDGES = [0, 1, 2, 3];
// In millimetres, as in print.css. The marks stay outside the cards, so none is left on one.
const CUT_MARKS = EDGES.map((edge) => `M${edge * 60} -7v5m0 256v5M-7 ${edge * 84}h5m184 0h5`).join(
  "",
);

export function sheetCount({ cards }: Printed): number {
  return Math.ceil(cards.length / PER_SHEET);
}

function Side({ deck, sheet, side }: { deck: Printed; sheet: number; side: number }): JSX.Element {
  const first = sheet * PER_SHEET;
  return (
    <figure class="print-page">
      <figcaption class="hint" dir="auto">
        {t(side ? "print.back" : "print.front", { sheet: sheet + 1 })}
      </figcaption>
      <div class="print-paper">
        <div class={side ? "print-grid mirrored" : "print-grid"}>
          <svg class="cut-marks" viewBox="-7 -7 194 266" aria-hidden="true">
            <path d={CUT_MARKS} />
          </svg>
          {deck.cards.slice(first, first + PER_SHEET).map(({ id, level, faces }, place) => (
            <CardSide
              key={place}
              level={level}
              lang={languageOf(deck)}
              terms={faces[side]}
              pictures={deck.pictures?.find((card) => card.id === id)?.faces[side]}
              serial={first + place + 1}
            />
          ))}
        </div>
      </div>
    </figure>
  );
}

/** Fronts and backs in turn, as a duplex printer takes them. */
export function Sheets({ deck }: { deck: Printed }): JSX.Element {
  return (
    <div class="print-pages" dir="ltr">
      {Array.from({ length: 2 * sheetCount(deck) }, (_, page) => (
        <Side key={page} deck={deck} sheet={Math.floor(page / 2)} side={page % 2} />
      ))}
    </div>
  );
}
