// The whole game in one picture: the winner, a row of drawings for each round, and the totals.

import { headline } from "../result/Winner";
import { figure } from "../result/words";
import { rankingOf } from "../table/screen";
import { CARD, Card, type Context, colour, newCanvas, pngOf, write } from "./card";
import { asView, dateOf, type GameRecord, type Picture, picturesOf } from "./record";

const WIDTH = 2400;
const MARGIN = 90;
const GAP = 40;
const HEAD = 500;
const FOOT = 250;
/** The middle of each of the logo's letters. */
const LOGO_X = [-222, -124, -63, -2, 76, 165, 241];

function head(context: Context, record: GameRecord): void {
  const middle = { x: WIDTH / 2, width: WIDTH - 2 * MARGIN };
  [..."Kritzel"].forEach((letter, index) => {
    context.translate(WIDTH / 2 + (LOGO_X[index] ?? 0), 210);
    context.rotate(index % 2 ? 0.07 : -0.07);
    write(context, letter, { x: 0, y: 0, size: 170, width: WIDTH, colour: `ink-${index % 6}` });
    context.resetTransform();
  });
  write(context, headline(asView(record).table), { ...middle, y: 345, size: 100, colour: "text" });
  write(context, dateOf(record), { ...middle, y: 420, size: 44, colour: "muted" });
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
  context.fillStyle = colour(`level-${round.holder[0]?.level || 1}`);
  context.fillRect(-size / 7, top - 16, size / 3.5, 34);
  const corner = { x: -left - 50, y: top + 46, size: 32, width: 90, colour: "ink-0" };
  if (hearts) write(context, `♥\ufe0e ${hearts}`, corner);
  context.restore();
  card.release();
}

function totals(context: Context, record: GameRecord): void {
  const players = rankingOf(asView(record).table);
  const step = (WIDTH - 2 * MARGIN) / players.length;
  const y = context.canvas.height - FOOT;
  players.forEach(({ name, total, seat }, index) => {
    const column = { x: MARGIN + (index + 0.5) * step, width: step - GAP };
    write(context, `${figure(total)} ★`, { ...column, y: y + 95, size: 80, colour: "text" });
    write(context, name, { ...column, y: y + 165, size: 50, colour: `seat-${seat}` });
  });
}

export function posterOf(record: GameRecord): Promise<Blob> {
  const rows = record.rounds
    .map((round) => picturesOf(round).filter(({ hidden }) => !hidden))
    .filter((row) => row.length > 0 && !record.settings.paper);
  const step = (WIDTH - 2 * MARGIN) / Math.max(4, ...rows.map((row) => row.length));
  const size = Math.round(step - GAP);
  const rowHeight = Math.round(size * CARD.height + 1.5 * GAP);
  const context = newCanvas(WIDTH, HEAD + rows.length * rowHeight + FOOT, "paper");
  head(context, record);
  rows.forEach((row, down) => {
    row.forEach((picture, across) => {
      const x = WIDTH / 2 + (across - (row.length - 1) / 2) * step;
      pin(context, picture, x, HEAD + (down + 0.5) * rowHeight - GAP / 2, size);
    });
  });
  totals(context, record);
  return pngOf(context.canvas);
}
