// The drawings of several tables: one's own, or those of one round by table or by term.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { isolate, t } from "../i18n";
import { Icon } from "../ui/Icon";
import { Sheep } from "../ui/Sheep";
import { NEXT, PREVIOUS } from "../ui/signs";
import { roundNumbers } from "./copy";
import { Frames, type GameProps, levelOf, useCloseUp } from "./Frames";
import type { Picture } from "./record";
import { type Grouping, isOwn, ownPictures, type Shelf, shelvesOf } from "./shelves";

const GROUPINGS = ["table", "term"] as const;

function Choice(props: {
  on: boolean;
  choose: () => void;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <button type="button" class="button" aria-pressed={props.on} onClick={props.choose}>
      {props.children}
    </button>
  );
}

function labelOf(shelf: Shelf, grouping: Grouping): string {
  const title = grouping === "term" ? `${shelf.title} (${shelf.pictures.length})` : shelf.title;
  return isOwn(shelf) ? t("gallery.withYours", { title }) : title;
}

interface PickerProps {
  shelves: Shelf[];
  shelf: Shelf;
  grouping: Grouping;
  onPick: (id: string) => void;
}

function neighbour({ shelves, shelf }: PickerProps, by: number): Shelf {
  return shelves[(shelves.indexOf(shelf) + by + shelves.length) % shelves.length] ?? shelf;
}

function Picker(props: PickerProps): JSX.Element {
  const { shelves, shelf, grouping, onPick } = props;
  const arrow = (by: number, label: string, path: string): JSX.Element => (
    <button
      type="button"
      class="button quiet"
      aria-label={label}
      onClick={() => onPick(neighbour(props, by).id)}
    >
      <Icon path={path} />
    </button>
  );
  return (
    <div class="gallery-picker">
      {arrow(-1, t(`gallery.${grouping}.previous`), PREVIOUS)}
      <select
        class="field"
        aria-label={t(`gallery.${grouping}.label`)}
        value={shelf.id}
        onChange={(event) => onPick(event.currentTarget.value)}
      >
        {shelves.map((other) => (
          <option key={other.id} value={other.id}>
            {labelOf(other, grouping)}
          </option>
        ))}
      </select>
      {arrow(1, t(`gallery.${grouping}.next`), NEXT)}
    </div>
  );
}

/** These drawings, as soon as their ink is there. */
function Hanging({ pictures, ...props }: GameProps & { pictures: Picture[] }): JSX.Element {
  const { game, record } = props;
  const [closeUp, open] = useCloseUp(props, pictures);
  const lacking = [...new Set(pictures.map(({ round }) => round.round))].filter(
    (round) => !record.settings.paper && !game.inked.includes(round),
  );
  const fetchInk = (): void => void (lacking.length > 0 && game.loadInk(lacking));
  useEffect(fetchInk, [lacking.join()]);
  if (lacking.length > 0) {
    return (
      <div class="gallery-fetching">
        <Sheep mood={game.error ? "sheepish" : "happy"} />
        {game.error ? (
          <button type="button" class="button" onClick={fetchInk}>
            {t("gallery.retry")}
          </button>
        ) : (
          <p role="status">{t("gallery.fetching")}</p>
        )}
      </div>
    );
  }
  return (
    <>
      <Frames {...props} pictures={pictures} onOpen={open} />
      {closeUp}
    </>
  );
}

interface Props extends GameProps {
  round: number;
  onRound: (round: number) => void;
}

export function Browser({ round, onRound, ...props }: Props): JSX.Element {
  const { record } = props;
  const top = useRef<HTMLElement>(null);
  const [showsOwn, setShowsOwn] = useState(false);
  const [grouping, setGrouping] = useState<Grouping>("table");
  const [picked, setPicked] = useState<string | null>(null);
  const own = ownPictures(record);
  const shelves = shelvesOf(record, round, grouping);
  const shelf = shelves.find(({ id }) => id === picked) ?? shelves.find(isOwn) ?? shelves[0];
  const picker = !showsOwn && shelf && { shelves, shelf, grouping, onPick: setPicked };
  const next = picker && shelves.length > 1 && neighbour(picker, 1);
  const turnTo = (number: number): void => {
    setShowsOwn(false);
    setPicked(null);
    onRound(number);
  };
  const groupBy = (how: Grouping): void => {
    setPicked(null);
    setGrouping(how);
  };
  const goOn = ({ id }: Shelf): void => {
    setPicked(id);
    top.current?.scrollIntoView();
    top.current?.querySelector("h2")?.focus({ preventScroll: true });
  };
  return (
    <section ref={top} class="gallery-round gallery-browser" style={levelOf(record, round)}>
      <fieldset class="gallery-choices" aria-label={t("gallery.rounds")}>
        {own.length > 0 && (
          <Choice on={showsOwn} choose={() => setShowsOwn(true)}>
            {t("gallery.mine")}
          </Choice>
        )}
        {roundNumbers(record).map((number) => (
          <Choice key={number} on={!showsOwn && number === round} choose={() => turnTo(number)}>
            {t("common.round", { round: number })}
          </Choice>
        ))}
      </fieldset>
      {picker && (
        <div class="gallery-choices">
          {GROUPINGS.map((how) => (
            <Choice key={how} on={how === grouping} choose={() => groupBy(how)}>
              {t(`gallery.${how}.by`)}
            </Choice>
          ))}
          <Picker {...picker} />
        </div>
      )}
      <h2 class="visually-hidden" tabIndex={-1}>
        {picker ? picker.shelf.title : t("gallery.mine")}
      </h2>
      <Hanging {...props} pictures={picker ? picker.shelf.pictures : own} />
      {next && (
        <button type="button" class="button gallery-onward" onClick={() => goOn(next)}>
          {t("gallery.onward", { title: isolate(next.title) })}
          <Icon path={NEXT} />
        </button>
      )}
    </section>
  );
}
