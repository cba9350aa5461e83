import type { ComponentChildren, JSX } from "preact";
import { Paper } from "../gallery/parts";
import { type GameRecord, type Picture, picturesOf, plainTerm } from "../gallery/record";
import { isolate, t } from "../i18n";
import type { Award, Honour, Table, View } from "../protocol";
import { PlayerTag, seatColours } from "../ui/PlayerTag";
import { starsInWords } from "../ui/Token";

const EMBLEMS: Record<Award["kind"], string> = {
  hearts: "😍",
  fooled: "🎭",
  quick: "👀",
  clear: "💎",
  sharp: "🔮",
  lucky: "🍀",
  speedy: "🚀",
  wild: "🦄",
  bigRound: "🌟",
};

/** The drawing that has won an award, unless it has been hidden since. */
function pictureFor({ kind, seat, round }: Award, record: GameRecord | null): Picture | undefined {
  if (kind !== "hearts" && kind !== "fooled") return undefined;
  return record?.rounds
    .filter((other) => other.round === round)
    .flatMap(picturesOf)
    .find((picture) => picture.seat === seat && !picture.hidden);
}

function reasonFor({ kind, count, round }: Award | Honour, picture?: Picture): string {
  return t(`award.${kind}.why`, {
    count,
    round: round ?? "",
    stars: starsInWords(count),
    times: t("award.times", { count }),
    drawing: picture ? t("award.term", { term: isolate(plainTerm(picture)) }) : t("award.drawing"),
  });
}

interface CardProps {
  award: Award | Honour;
  order: number;
  picture?: Picture;
  /** Its holder. */
  children: ComponentChildren;
}

function Card({ award, order, picture, children }: CardProps): JSX.Element {
  const { kind } = award;
  return (
    <li style={{ ...("seat" in award && seatColours(award.seat)), "--order": `${order}` }}>
      <span class="award-emblem">
        {picture?.ink ? (
          <Paper picture={picture} />
        ) : (
          <span aria-hidden="true">{EMBLEMS[kind]}</span>
        )}
      </span>
      <strong>{t(`award.${kind}`)}</strong>
      {children}
      <small>{reasonFor(award, picture)}</small>
    </li>
  );
}

/** The awards among several tables. They go without drawings, which only the record has. */
export function Honours({ view: { table, you } }: { view: View }): JSX.Element | null {
  const honours = table.honours?.filter(({ kind }) => kind in EMBLEMS) ?? [];
  if (honours.length === 0) return null;
  return (
    <ul class="awards" aria-label={t("award.title")}>
      {honours.map((honour, order) => (
        <Card key={honour.kind} award={honour} order={order}>
          <span class={honour.member === you.member ? "player-tag own" : "player-tag"}>
            <bdi>{honour.name}</bdi>
          </span>
        </Card>
      ))}
    </ul>
  );
}

interface Props {
  table: Pick<Table, "awards" | "seats">;
  /** For the drawings. The awards do not wait for it. */
  record: GameRecord | null;
}

export function Awards({ table, record }: Props): JSX.Element | null {
  const awards = table.awards.filter(
    ({ kind, seat }) => kind in EMBLEMS && !table.seats[seat]?.banned,
  );
  if (awards.length === 0) return null;
  return (
    <ul class="awards" aria-label={t("award.title")}>
      {awards.map((award, order) => (
        <Card key={award.kind} award={award} order={order} picture={pictureFor(award, record)}>
          <PlayerTag seat={award.seat} name={table.seats[award.seat]?.name ?? ""} />
        </Card>
      ))}
    </ul>
  );
}
