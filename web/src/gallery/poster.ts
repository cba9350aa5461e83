// A game in one picture: the winner, rows of drawings, and the totals.

import { figure, isolate, t } from "../i18n";
import type { Duet, Table } from "../protocol";
import { headline } from "../result/Winner";
import { rankingOf } from "../table/screen";
import { pagesOf } from "../wall/pages";
import { crowdHeadline, leadingPlaces } from "../wall/ranking";
import { seatOf } from "../wall/Who";
import { CARD, Card, type Context, colour, newCanvas, pngOf, write } from "./card";
import {
  asView,
  dateOf,
  type GameRecord,
  type Picture,
  picturesOf,
  playersIn,
  type Round,
} from "./record";

const WIDTH = 2400;
const MARGIN = 90;
const GAP = 40;
const HEAD = 500;
const FOOT = 250;
const FEWEST_ACROSS = 4;
/** On a smaller card, the tape and the hearts shrink with it. */
const FULL_TAPE_SIZE = 330;
const LOWEST_RANK = 3;
const MOST_TOTALS = 8;
/** The middle of each of the logo's letters. */
const LOGO_X = [-222, -124, -63, -2, 76, 165, 241];

interface Poster {
  headline: string;
  subtitle: string;
  rows: Picture[][];
  totals: { name: string; total: number; seat: number }[];
}

function head(context: Context, poster: Poster): void {
  const middle = { x: WIDTH / 2, width: WIDTH - 2 * MARGIN };
  [..."Kritzel"].forEach((letter, index) => {
    context.translate(WIDTH / 2 + (LOGO_X[index] ?? 0), 210);
    context.rotate(index % 2 ? 0.07 : -0.07);
    write(context, letter, { x: 0, y: 0, size: 170, width: WIDTH, colour: `ink-${index % 6}` });
    context.resetTransform();
  });
  write(context, poster.headline, { ...middle, y: 345, size: 100, colour: "text" });
  write(context, poster.subtitle, { ...middle, y: 420, size: 44, colour: "muted" });
}

/** Pins a card around this centre, a little askew. */
function pin(context: Context, picture: Picture, x: number, y: number, size: number): void {
  const card = new Card(picture, size);
  const { round, seat, hearts } = picture;
  const [left, top] = [-size / 2, (-size * CARD.height) / 2];
  context.save();
  context.translate(x, y);
  context.rotate((((seat * 3 + round.round * 2) % 5) - 2) * 0.012);
  Object.assign(context, { shadowColor: colour("shadow"), shadowBlur: 22, shadowOffsetY: 8 });
  context.drawImage(card.paint(), left, top);
  context.shadowColor = "transparent";
  const scale = Math.min(1, size / FULL_TAPE_SIZE);
  context.fillStyle = colour(`level-${round.holder[0]?.level || 1}`);
  context.fillRect(-size / 7, top - 16 * scale, size / 3.5, 34 * scale);
  const corner = {
    x: -left - 50 * scale,
    y: top + 46 * scale,
    size: 32 * scale,
    width: 90,
    colour: "ink-0",
  };
  if (hearts) write(context, `♥\ufe0e ${hearts}`, corner);
  context.restore();
  card.release();
}

function totals(context: Context, players: Poster["totals"]): void {
  const step = (WIDTH - 2 * MARGIN) / players.length;
  const y = context.canvas.height - FOOT;
  players.forEach(({ name, total, seat }, index) => {
    const column = { x: MARGIN + (index + 0.5) * step, width: step - GAP };
    write(context, `${figure(total)} ★`, { ...column, y: y + 95, size: 80, colour: "text" });
    write(context, name, { ...column, y: y + 165, size: 50, colour: `seat-${seat}` });
  });
}

async function paint(poster: Poster): Promise<Blob> {
  const { rows } = poster;
  const step = (WIDTH - 2 * MARGIN) / Math.max(FEWEST_ACROSS, ...rows.map((row) => row.length));
  const gap = Math.min(GAP, step / 9);
  const size = Math.round(step - gap);
  const rowHeight = Math.round(size * CARD.height + 1.5 * gap);
  const context = newCanvas(WIDTH, HEAD + rows.length * rowHeight + FOOT, "paper");
  head(context, poster);
  for (const [down, row] of rows.entries()) {
    row.forEach((picture, across) => {
      const x = WIDTH / 2 + (across - (row.length - 1) / 2) * step;
      pin(context, picture, x, HEAD + (down + 0.5) * rowHeight - gap / 2, size);
    });
    // Lets the page breathe between rows.
    await new Promise((resolve) => setTimeout(resolve));
  }
  totals(context, poster.totals);
  const foot = {
    x: WIDTH / 2,
    y: context.canvas.height - 26,
    size: 30,
    width: WIDTH,
    colour: "muted",
  };
  if (rows.flat().some(({ bot }) => bot)) write(context, t("gallery.botCredit"), foot);
  return pngOf(context.canvas);
}

function shownOf({ settings }: GameRecord, round: Round): Picture[] {
  return picturesOf(round).filter(({ hidden }) => !hidden && !settings.paper);
}

/** R24: two players have one total. */
function pairOf(table: Table, { total }: Duet): Poster["totals"][number] {
  const players = rankingOf(table);
  return {
    name: players.map(({ name }) => isolate(name)).join(" & "),
    total,
    seat: players[0]?.seat ?? 0,
  };
}

/** A row for each round, and everyone's total. */
export function posterOf(record: GameRecord): Promise<Blob> {
  const { table } = asView(record);
  return paint({
    headline: headline(table),
    subtitle: dateOf(record),
    rows: record.rounds.map((round) => shownOf(record, round)).filter((row) => row.length > 0),
    totals: record.duet ? [pairOf(table, record.duet)] : rankingOf(table),
  });
}

/** These rounds of several tables, with each term's drawings together, and the leaders' totals. */
export function crowdPosterOf(record: GameRecord, rounds: number[]): Promise<Blob> {
  const players = playersIn(record);
  const pictures = record.rounds
    .filter(({ round }) => rounds.includes(round))
    .flatMap((round) => shownOf(record, round))
    .filter(({ ink }) => ink)
    .sort((a, b) => a.round.round - b.round.round || a.letter - b.letter || a.number - b.number);
  const round = rounds.length === 1 ? ` · ${t("common.round", { round: rounds.join() })}` : "";
  return paint({
    headline: crowdHeadline(players),
    subtitle: dateOf(record) + round,
    rows: pagesOf(pictures, Math.max(FEWEST_ACROSS, Math.ceil(Math.sqrt(pictures.length)))),
    totals: leadingPlaces(players, LOWEST_RANK)
      .flatMap(({ people }) => people)
      .slice(0, MOST_TOTALS)
      .map((person) => ({ ...person, seat: seatOf(person) })),
  });
}
