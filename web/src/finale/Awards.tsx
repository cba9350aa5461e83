import type { JSX } from "preact";
import { Paper } from "../gallery/parts";
import { type GameRecord, type Picture, picturesOf, plainTerm } from "../gallery/record";
import { isolate, t } from "../i18n";
import type { Award, Table } from "../protocol";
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

function reasonFor({ kind, count, round }: Award, picture?: Picture): string {
  return t(kind === "hearts" && count === 1 ? "award.hearts.one" : `award.${kind}.why`, {
    count,
    round: round ?? "",
    stars: starsInWords(count),
    times: t(count === 1 ? "award.once" : "award.times", { count }),
    drawing: picture ? t("award.term", { term: isolate(plainTerm(picture)) }) : t("award.drawing"),
  });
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
      {awards.map((award, order) => {
        const { kind, seat } = award;
        const picture = pictureFor(award, record);
        return (
          <li key={kind} style={{ ...seatColours(seat), "--order": `${order}` }}>
            <span class="award-emblem">
              {picture?.ink ? (
                <Paper picture={picture} />
              ) : (
                <span aria-hidden="true">{EMBLEMS[kind]}</span>
              )}
            </span>
            <strong>{t(`award.${kind}`)}</strong>
            <PlayerTag seat={seat} name={table.seats[seat]?.name ?? ""} />
            <small>{reasonFor(award, picture)}</small>
          </li>
        );
      })}
    </ul>
  );
}
