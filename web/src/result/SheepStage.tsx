import type { JSX } from "preact";
import { signed, t } from "../i18n";
import type { Pile, Result, Table } from "../protocol";
import { nameOf } from "../table/screen";
import { CROSS, Icon } from "../ui/Icon";
import { PlayerTag } from "../ui/PlayerTag";
import { Sentence } from "../ui/Sentence";
import { Sheep } from "../ui/Sheep";
import { Token } from "../ui/Token";
import { blackReason, who } from "./words";

interface Props {
  table: Table;
  result: Result;
  /** False while the table is still wondering. */
  named: boolean;
}

function verdict({ table, result, named }: Props): [title: string, reason: string] {
  if (!named) return [t("sheep.who"), t("sheep.who.why")];
  if (result.blackSheep !== null) {
    const hasToken = table.seats[result.blackSheep]?.black;
    return [
      t("sheep.is", who(table, result.blackSheep)),
      t(hasToken ? "sheep.is.why" : "sheep.is.lucky"),
    ];
  }
  if (table.learning) return [t("sheep.none"), t("sheep.none.learning")];
  const anyWrong = result.piles.some((pile) => pile.wrongGuesses > 0);
  return [t("sheep.none"), t(anyWrong ? "sheep.none.tie" : "sheep.none.flawless")];
}

function Tally({ table, result, named, pile }: Props & { pile: Pile }): JSX.Element {
  const stars = table.seats[pile.seat]?.black;
  return (
    <li class={named && pile.seat === result.blackSheep ? "caught" : ""}>
      <div>
        <PlayerTag seat={pile.seat} name={nameOf(table, pile.seat)} />
        {named && <small>{blackReason(pile)}</small>}
      </div>
      <span
        class="crosses"
        role="img"
        aria-label={t("sheep.wrongGuesses", { count: pile.wrongGuesses })}
      >
        {Array.from({ length: pile.wrongGuesses }, (_, index) => (
          <Icon key={index} path={CROSS} />
        ))}
        {pile.wrongGuesses > 0 && <small>{t("sheep.wrong")}</small>}
      </span>
      {stars ? <Token stars={stars} /> : <span />}
      <b>{named ? signed(pile.blackValue) : "?"}</b>
    </li>
  );
}

/** The end of the show: wrong guesses are counted, and the black tokens valued (R12). */
export function SheepStage(props: Props): JSX.Element {
  const [title, reason] = verdict(props);
  const outcome = props.result.blackSheep === null ? "happy" : "sheepish";
  return (
    <section class="sheep-stage">
      <header aria-live="polite">
        <Sheep key={props.named} mood={props.named ? outcome : "asleep"} />
        <h2>
          <Sentence text={title} />
        </h2>
        <p class="hint">{reason}</p>
      </header>
      <ul class="panel tallies">
        {props.result.piles.map((pile) => (
          <Tally key={pile.seat} {...props} pile={pile} />
        ))}
      </ul>
    </section>
  );
}
